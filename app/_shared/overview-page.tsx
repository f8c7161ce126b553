import { boardHref } from "#components/board/board-words.ts";
import { BootstrapNote } from "#components/board/bootstrap-note.tsx";
import { TeamScatter } from "#components/board/team-scatter.tsx";
import { GameCards } from "#components/games/game-card.tsx";
import { HotAndCold } from "#components/home/hot-and-cold.tsx";
import { LeaderList } from "#components/home/leader-list.tsx";
import { ModelHealth } from "#components/home/model-health.tsx";
import { ScoringMap } from "#components/home/scoring-map.tsx";
import { Link } from "#components/layout/link.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Columns, Section } from "#components/layout/section.tsx";
import { queryBootstrapEnd } from "#lib/db/snapshots/bootstrap.ts";
import { formatDate, formatNumber } from "#lib/format/format.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { queryFindings } from "#lib/site/findings.ts";
import { queryOverview } from "#lib/site/overview.ts";
import { leaguePage } from "./league-page.tsx";

/** A league's front page, which `/` shows too. */
export const OverviewPage = leaguePage(async ({ view, read, league: { id, name, recordsMisses } }) => {
  const { games, upsets, driving, luck, drift, cells, ...leaders } = await queryOverview(view);
  const season = seasonLabel(drift.season);
  read.describe({ games: season });
  const { type } = luck.filters;
  return (
    <>
      <div className="grid grid-cols-1 gap-x-14 gap-y-12 lg:grid-cols-[1fr_23rem]">
        <div>
          <PageHeader
            eyebrow={`${name} ${season} · Games to ${formatDate(view.snapshot.lastGameDate)}`}
            title="Who is good, who is lucky, and who deserved to win"
            lede={
              <>
                Every shot is given its chance of going in, using only what was known when it was taken. Add
                those chances up for{" "}
                <Link href={`/glossary?league=${id}#xg`} className="link">
                  expected goals
                </Link>
                , or xG: the score that the play deserved.
              </>
            }
          />
          <Section
            title="Latest games"
            lede="The score, and the goals expected of each side's shooters. Empty nets are left out."
            more={{ href: `/${id}/games`, label: "All games" }}
          >
            <GameCards league={id} games={games} upsets={upsets} />
          </Section>
        </div>
        <div className="w-full max-w-md lg:self-end lg:pt-11">
          <ScoringMap cells={cells} season={season} recordsMisses={recordsMisses} />
        </div>
      </div>
      <Section title={type === "regular" ? "Regular-season leaders" : "Playoff leaders"}>
        <Columns count={3}>
          <LeaderList
            league={id}
            board={leaders.chances}
            title="Most expected goals"
            measure="What an average shooter would score on their shots"
          />
          <LeaderList
            league={id}
            board={leaders.finishers}
            title="Best finishers"
            measure="Goals beyond an average shooter's on the same shots"
          />
          <LeaderList
            league={id}
            board={leaders.goalies}
            title="Best goalies"
            measure="Goals saved beyond an average goalie's"
          />
          <LeaderList league={id} board={leaders.points} title="Top scorers" measure="Goals and assists" />
          {driving ? (
            <LeaderList
              league={id}
              board={driving}
              title="Driving play"
              measure={`Share of 5-on-5 xG when on the ice, ${formatNumber(driving.filters.minToi)}+ ${driving.coverage.estimated > 0 ? "estimated " : ""}minutes`}
            />
          ) : (
            <LeaderList
              league={id}
              board={leaders.dangerous}
              title="Most dangerous"
              measure="High-danger chances of their own"
            />
          )}
          <LeaderList
            league={id}
            board={leaders.standings}
            title="Standings"
            measure={type === "regular" ? "Points" : "Wins"}
          />
        </Columns>
      </Section>
      <Section title="Good, or just hot?" more={{ href: boardHref(id, luck), label: "Every team's luck" }}>
        <Columns>
          <TeamScatter league={id} board={leaders.rates} height={422} />
          <HotAndCold league={id} board={luck} />
        </Columns>
      </Section>
      <Section
        title="Is the model healthy?"
        more={{ href: `/${id}/calibration`, label: "The calibration desk" }}
      >
        <ModelHealth
          league={id}
          drift={drift}
          accuracy={leaders.accuracy}
          findings={await queryFindings(view)}
        />
        <BootstrapNote firstDate={luck.coverage.firstDate} end={await queryBootstrapEnd(view)} />
      </Section>
    </>
  );
});
