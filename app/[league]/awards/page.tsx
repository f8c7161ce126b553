import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { readRatedSeason } from "#app/_shared/rated-season.tsx";
import { Controls } from "#components/controls/controls.tsx";
import { Link } from "#components/layout/link.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Section } from "#components/layout/section.tsx";
import { AwardLeaders, AwardRace } from "#components/ratings/award-race.tsx";
import { NotRated } from "#components/ratings/not-rated.tsx";
import { WarNote } from "#components/ratings/war-note.tsx";
import { filterParams, warFilters } from "#lib/boards/filters.ts";
import { describeGames } from "#lib/boards/scope-words.ts";
import { queryAwardRaces } from "#lib/db/ratings/war-board.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { coverageOf } from "#lib/ratings/summary.ts";

export const generateMetadata = leagueTitle(
  "Award races",
  "Who leads for each award by wins above replacement, and how sure that lead is.",
);

export default leaguePage(async (context) => {
  const { view, league, read } = context;
  const chosen = await readRatedSeason(context, read.filters(warFilters.pick({ season: true, to: true })));
  const header = (
    <PageHeader
      eyebrow={`${league.name} award races${chosen ? ` · ${seasonLabel(chosen.head.season)}` : ""}`}
      title="Who deserves the awards"
      lede={
        <>
          Each race is decided by{" "}
          <Link href={`/${league.id}/methods/war`} className="link">
            wins above replacement
          </Link>
          . It does not predict the vote.
        </>
      }
    />
  );
  if (!chosen?.head.summary.war)
    return (
      <>
        {header}
        <NotRated />
      </>
    );

  const { head, to, hrefOf } = chosen;
  const { season } = head;
  const races = await queryAwardRaces(view, head);
  const games = describeGames({ season, type: "regular", to: to && head.date });
  read.describe({ season, games });
  const scope = `${describeGames({ season, type: "regular", to: head.date })}.`;
  return (
    <>
      {header}
      <div className="space-y-6">
        <AwardLeaders races={races} />
        <Controls>{chosen.controls}</Controls>
        <WarNote league={league.id} coverage={coverageOf([head])} />
      </div>
      {races.map((race) => (
        <AwardRace
          key={race.id}
          {...race}
          season={season}
          loaded={view.snapshot.seasons.map((each) => each.season)}
          scope={scope}
          hrefOf={hrefOf}
        />
      ))}
      <Section title="Why a leader may not really be ahead">
        <p className="max-w-3xl font-serif">
          A season is short enough for luck and linemates to blur who did what, so every player's value has a
          margin. A player's chance is how often they would come out on top if we could see through that blur.
        </p>
        <p className="flex flex-wrap gap-x-6 gap-y-2 text-sm">
          <Link href={`/${league.id}/ratings?${filterParams({ season, to })}`} className="link">
            Every player's WAR
          </Link>
          <Link href={`/${league.id}/validation/war`} className="link">
            Should you believe WAR?
          </Link>
          <a href={`/api/v1/${league.id}/awards?${filterParams({ season, to })}&format=csv`} className="link">
            Download all five races
          </a>
        </p>
      </Section>
    </>
  );
});
