import type { ReactNode } from "react";
import { FixtureCards, type ForecastFixture } from "#components/games/fixture-card.tsx";
import { PlayoffRace } from "#components/home/playoff-race.tsx";
import { SeriesList } from "#components/home/series-list.tsx";
import { Section } from "#components/layout/section.tsx";
import type { LeagueId } from "#lib/hockey/league.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import type { SeasonStory } from "#lib/site/season-story.ts";

interface Props {
  league: LeagueId;
  story: SeasonStory;
  next: readonly ForecastFixture[];
  to: string | undefined;
  children: ReactNode;
}

/** The top of the front page: the next games, beside the race, the series or the final table. */
export function SeasonNow({ league, story: { season, stage, races, series }, next, to, children }: Props) {
  const query = String(new URLSearchParams({ season: seasonLabel(season), ...(to && { to }) }));
  const isRace = races[0].inAbove !== null;
  const nextGames = next.length > 0 && (
    <Section
      key="next"
      title={next[0].season === season ? "Next games" : `${seasonLabel(next[0].season)} opens`}
      lede={
        next.some(({ homeWin }) => homeWin !== null) &&
        "Each side's chance of winning. The home team is second."
      }
      more={{ href: `/${league}/games?date=${next[0].date}`, label: "The schedule" }}
    >
      <FixtureCards league={league} games={next} />
    </Section>
  );
  const playoffs = series.length > 0 && (
    <Section
      key="playoffs"
      title={stage === "ended" ? "How it ended" : "The playoffs"}
      lede={stage !== "ended" && "Games won, and each side's chance of taking the series."}
      more={{ href: `/${league}/playoffs?${query}`, label: "The bracket" }}
    >
      <SeriesList series={series} />
    </Section>
  );
  const table = (
    <Section
      title={isRace ? "The playoff race" : stage === "regular" ? "Top of the table" : "The final table"}
      lede={isRace && "The teams nearest the playoff line."}
      more={{ href: `/${league}/standings?${query}`, label: "Standings" }}
    >
      <PlayoffRace league={league} races={races} query={query} />
    </Section>
  );
  const [main, side] =
    stage === "ended" || !nextGames ? [[playoffs, nextGames], table] : [[nextGames], playoffs || table];
  // On a phone the side follows the main sections, and the children come last.
  const hasMain = main.some(Boolean);
  return (
    <div className="grid grid-cols-1 gap-x-14 gap-y-12 *:min-w-0 *:*:first:mt-0 lg:grid-cols-[1fr_23rem] lg:grid-rows-[auto_1fr]">
      {hasMain && <div>{main}</div>}
      <div className="lg:col-start-2 lg:row-span-2 lg:row-start-1">{side}</div>
      <div>{children}</div>
    </div>
  );
}
