import { z } from "zod";
import { boardHref } from "#components/board/board-words.ts";
import { BootstrapNote } from "#components/board/bootstrap-note.tsx";
import { TeamScatter } from "#components/board/team-scatter.tsx";
import { UrlInput } from "#components/controls/url-input.tsx";
import { GameCards } from "#components/games/game-card.tsx";
import { HotAndCold } from "#components/home/hot-and-cold.tsx";
import { BoardLeaders } from "#components/home/leader-list.tsx";
import { ModelHealth } from "#components/home/model-health.tsx";
import { ScoringMap } from "#components/home/scoring-map.tsx";
import { ScoresNow } from "#components/in-game/scores-now.tsx";
import { dayHref } from "#components/layout/addresses.ts";
import { Link } from "#components/layout/link.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Columns, Section } from "#components/layout/section.tsx";
import { dateParam } from "#lib/boards/params.ts";
import { queryBootstrapEnd } from "#lib/db/snapshots/bootstrap.ts";
import { formatDate, formatNumber } from "#lib/format/format.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { queryFindings } from "#lib/site/findings.ts";
import { queryNextGames } from "#lib/site/next-games.ts";
import { queryOverview } from "#lib/site/overview.ts";
import { querySeasonStory } from "#lib/site/season-story.ts";
import { leaguePage, type PageContext } from "./league-page.tsx";
import { catchingUp } from "./no-data.tsx";
import { SeasonNow } from "./season-now.tsx";
import { warLeaders } from "./war-leaders.tsx";

/** The past day asked for. The latest day, or a later one, is the page as it is now. */
function readPastDay({ view: { snapshot }, read }: Pick<PageContext, "view" | "read">): string | undefined {
  const { to } = read.filters(z.object({ to: dateParam.optional() }));
  const { firstDate } = snapshot.seasons[0];
  if (!to || to >= snapshot.lastGameDate) return undefined;
  if (to >= firstDate) return to;
  read.refuse("to", `is before the first game loaded, on ${formatDate(firstDate)}`);
}

/** A league's front page, which `/` shows too. */
export const OverviewPage = leaguePage(async ({ view, read, league: { id, name, recordsMisses } }) => {
  const to = readPastDay({ view, read });
  const standIn = to ? null : await catchingUp(view);
  if (standIn) return standIn;
  const { games, upsets, driving, luck, model, ...leaders } = await queryOverview(view, to);
  const story = await querySeasonStory(view, to);
  const season = seasonLabel(luck.filters.season);
  read.describe({ games: season });
  const { type } = luck.filters;
  return (
    <>
      <PageHeader
        eyebrow={`${name} ${season} · Games to ${formatDate(games[0].date)}`}
        title={story.headline}
        lede={story.summary}
      />
      {!to && !view.league.simulated && <ScoresNow league={id} />}
      <SeasonNow
        league={id}
        story={story}
        next={await queryNextGames(view, to)}
        to={to}
        aside={model && <ScoringMap cells={model.cells} season={season} recordsMisses={recordsMisses} />}
      >
        <Section
          title="Latest games"
          lede={
            <>
              The score, beside each side's{" "}
              <Link href={`/glossary?league=${id}#xg`} className="link">
                expected goals
              </Link>
              , or xG: the score that its chances deserved.
            </>
          }
          more={{ href: to ? dayHref(id, games[0].date) : `/${id}/games`, label: "All games" }}
        >
          <GameCards league={id} games={games} upsets={upsets} />
          <div className="w-48">
            <UrlInput
              type="date"
              name="to"
              label="This page as it stood on"
              value={to ?? view.snapshot.lastGameDate}
            />
          </div>
        </Section>
      </SeasonNow>
      <Section title={type === "regular" ? "Regular-season leaders" : "Playoff leaders"}>
        <Columns count={3}>
          {await warLeaders(view, luck.filters.season, to)}
          <BoardLeaders
            league={id}
            board={leaders.chances}
            title="Most expected goals"
            measure="What an average shooter would score on their shots"
          />
          <BoardLeaders
            league={id}
            board={leaders.finishers}
            title="Best finishers"
            measure="Goals beyond an average shooter's on the same shots"
          />
          <BoardLeaders
            league={id}
            board={leaders.goalies}
            title="Best goalies"
            measure="Goals saved beyond an average goalie's"
          />
          <BoardLeaders league={id} board={leaders.points} title="Top scorers" measure="Goals and assists" />
          {driving ? (
            <BoardLeaders
              league={id}
              board={driving}
              title="Driving play"
              measure={`Share of 5-on-5 xG when on the ice, ${formatNumber(driving.filters.minToi)}+ ${driving.coverage.estimated > 0 ? "estimated " : ""}minutes`}
            />
          ) : (
            <BoardLeaders
              league={id}
              board={leaders.dangerous}
              title="Most dangerous"
              measure="High-danger chances of their own"
            />
          )}
        </Columns>
      </Section>
      <Section title="Good, or just hot?" more={{ href: boardHref(id, luck), label: "Every team's luck" }}>
        <Columns>
          <TeamScatter league={id} board={leaders.rates} height={422} />
          <HotAndCold league={id} board={luck} />
        </Columns>
      </Section>
      {model && (
        <Section
          title="Is the model healthy?"
          more={{ href: `/${id}/calibration`, label: "The calibration desk" }}
        >
          <ModelHealth
            league={id}
            drift={model.drift}
            accuracy={model.accuracy}
            findings={await queryFindings(view)}
          />
        </Section>
      )}
      <div className="mt-6 empty:hidden">
        <BootstrapNote firstDate={luck.coverage.firstDate} end={await queryBootstrapEnd(view)} />
      </div>
    </>
  );
});
