import type { ReactNode } from "react";
import { FixtureCards, type ForecastFixture } from "#components/games/fixture-card.tsx";
import { PlayoffRace } from "#components/home/playoff-race.tsx";
import { SeriesList } from "#components/home/series-list.tsx";
import { dayHref } from "#components/layout/addresses.ts";
import { Section } from "#components/layout/section.tsx";
import { filterParams } from "#lib/boards/filters.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import type { SeasonStory } from "#lib/site/season-story.ts";

interface Props {
  league: LeagueId;
  story: SeasonStory;
  next: readonly ForecastFixture[];
  to: string | undefined;
  /** Fills the shorter column. */
  aside: ReactNode;
  /** Follows the main sections. */
  children: ReactNode;
}

/** The top of the front page: the next games, beside the race, the series or the final table. */
export function SeasonNow({
  league,
  story: { season, stage, races, series },
  next,
  to,
  aside,
  children,
}: Props) {
  const query = String(filterParams({ season, to }));
  const isRace = races[0].inAbove !== null;
  const hasChances = races[0].teams.some(({ chance }) => chance);
  const nextGames = next.length > 0 && (
    <Section
      key="next"
      title={next[0].season === season ? "Next games" : `${seasonLabel(next[0].season)} opens`}
      lede={
        next.some(({ homeWin }) => homeWin !== null) &&
        "Each side's chance of winning. The home team is second."
      }
      more={{ href: dayHref(league, next[0].date), label: "The schedule" }}
    >
      <FixtureCards league={league} games={next} />
    </Section>
  );
  const playoffs = series.length > 0 && (
    <Section
      key="playoffs"
      title={stage === "ended" ? "How it ended" : "The playoffs"}
      lede={
        series.some(({ isOver, sides }) => !isOver && sides[0].chance !== null) &&
        "Each side's chance of taking its series, and the games it has won."
      }
      more={{ href: `/${league}/playoffs?${query}`, label: "The bracket" }}
    >
      <SeriesList series={series} />
    </Section>
  );
  const table = (
    <Section
      title={isRace ? "The playoff race" : stage === "regular" ? "Top of the table" : "The final table"}
      lede={isRace && `The teams nearest the playoff line${hasChances ? ", likeliest first" : ""}.`}
      more={
        hasChances
          ? { href: `/${league}/odds?${query}`, label: "All the odds" }
          : { href: `/${league}/standings?${query}`, label: "Standings" }
      }
    >
      <PlayoffRace league={league} races={races} query={query} />
    </Section>
  );
  const [main, side] =
    stage === "ended" || !nextGames ? [[playoffs, nextGames], table] : [[nextGames], playoffs || table];
  const hasMain = main.some(Boolean);
  const last = aside && <div className="order-3 max-w-md">{aside}</div>;
  // On a phone the two columns dissolve into one list, which their sections' orders interleave.
  const column = "min-w-0 space-y-12 max-lg:contents max-lg:space-y-0 *:min-w-0 *:*:first:mt-0";
  return (
    <div className="grid grid-cols-1 gap-x-14 gap-y-12 lg:grid-cols-[1fr_23rem]">
      <div className={column}>
        {hasMain && <div>{main}</div>}
        <div className="order-2">{children}</div>
        {!hasMain && last}
      </div>
      <div className={column}>
        <div className="order-1">{side}</div>
        {hasMain && last}
      </div>
    </div>
  );
}
