import { sort } from "d3-array";
import { leaguePage, leagueTitle, type PageContext } from "#app/_shared/league-page.tsx";
import { seasonsOf } from "#app/_shared/query.ts";
import { Controls } from "#components/controls/controls.tsx";
import { optionsOf, SeasonSelect, TeamSelect } from "#components/controls/hockey-selects.tsx";
import { UrlChips } from "#components/controls/url-chips.tsx";
import { UrlSelect } from "#components/controls/url-select.tsx";
import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { Link } from "#components/layout/link.tsx";
import { Note } from "#components/layout/note.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Section } from "#components/layout/section.tsx";
import { ProjectionTable, type ShownProjection } from "#components/projections/projection-table.tsx";
import { metricIds } from "#lib/boards/catalogue.ts";
import { teamsIn } from "#lib/db/boards/board.ts";
import { queryTotals } from "#lib/db/boards/splits.ts";
import { queryProjectedSeasons, queryProjections } from "#lib/db/projections/queries.ts";
import { formatCount, formatNumber } from "#lib/format/format.ts";
import { positionGroup } from "#lib/hockey/game.ts";
import { parseSeason, type Season, seasonLabel } from "#lib/hockey/season.ts";
import type { Horizon } from "#lib/ratings/projections/projector.ts";

export const generateMetadata = leagueTitle(
  "Projections",
  "Every player's projected games, points and WAR, for next season and the rest of this one.",
);

const POSITIONS = { skaters: "Skaters", F: "Forwards", D: "Defence", G: "Goalies" };
type PositionChoice = keyof typeof POSITIONS;
const HORIZON_LABELS: Record<Horizon, string> = {
  rest: "Games still to come",
  season: "Whole season, as foreseen",
};
const LEADERS_DRAWN = 10;

/** The rest of a season under way, unless another is asked for; otherwise the next. */
function chooseProjection({ read }: PageContext, projected: { target: Season; horizon: Horizon }[]) {
  const targets = [...new Set(projected.map(({ target }) => target))];
  const usual = projected.find(({ horizon }) => horizon === "rest")?.target ?? Math.max(...targets);
  const asked = parseSeason(read.query.season ?? "");
  const target = targets.find((one) => one === asked) ?? usual;
  if (target !== asked) read.refuse("season", `must be one of ${targets.map(seasonLabel).join(", ")}`);
  const horizons = projected.flatMap((one) => (one.target === target ? one.horizon : []));
  return { targets, target, horizons, horizon: read.choice("horizon", horizons, horizons[0]) };
}

/** Points, or for a goalie WAR. */
function leadFigure({ points, pointsLow, pointsHigh, war, warLow, warHigh }: ShownProjection) {
  return { value: points ?? war, low: pointsLow ?? warLow, high: pointsHigh ?? warHigh };
}

export default leaguePage(async (context) => {
  const { view, league, read } = context;
  const projected = await queryProjectedSeasons(view);
  if (projected.length === 0) {
    return (
      <>
        <PageHeader eyebrow={league.name} title="Projections" />
        <EmptyState title="Not computed yet">
          Players are projected once a regular season's games have been rated. Try again in a few minutes.
        </EmptyState>
      </>
    );
  }
  const { targets, target, horizons, horizon } = chooseProjection(context, projected);
  read.refuse("to", "does not apply here, since projections are not kept day by day");
  const isRest = horizon === "rest";
  const seasons = seasonsOf(view.snapshot);
  const madeIn = Math.max(...seasons.filter((season) => (isRest ? season <= target : season < target)));
  const teams = await teamsIn(view, { season: madeIn, through: madeIn });
  const team = read.choice(
    "team",
    teams.map(({ abbrev }) => abbrev),
    "",
  );
  const position = read.choice("position", Object.keys(POSITIONS) as PositionChoice[], "skaters");
  const areGoalies = position === "G";

  const totals = seasons.includes(target)
    ? await queryTotals(view, areGoalies ? "goalies" : "skaters", {
        season: target,
        columns: metricIds("points war"),
      })
    : null;
  const actuals = new Map(totals?.rows.map(({ id, values }) => [id, values[areGoalies ? "war" : "points"]]));
  const rows = (await queryProjections(view, target, horizon))
    .filter((row) =>
      position === "skaters" ? row.position !== "G" : positionGroup(row.position) === position,
    )
    .filter((row) => !team || row.team === team)
    .map((row) => ({ ...row, actual: actuals.get(row.playerId) ?? null }));
  const leaders = sort(rows, (row) => -leadFigure(row).value).slice(0, LEADERS_DRAWN);
  const isFinished = seasons.includes(target) && !horizons.includes("rest");

  const [format, unit] = areGoalies
    ? (["decimal1", "wins above replacement"] as const)
    : (["integer", "points"] as const);
  const period = `${isRest ? "the rest of " : ""}${seasonLabel(target)}`;
  const who = [team, POSITIONS[position].toLowerCase()].join(" ").trim();
  read.describe({ season: target, games: `Projected for ${period}` });
  const best = leaders.length > 0 ? { ...leaders[0], ...leadFigure(leaders[0]) } : null;
  const wasForeseen = !isRest && seasons.includes(target);
  return (
    <>
      <PageHeader
        eyebrow={`${league.name} projections`}
        title={
          best ? (
            <>
              {best.name} {wasForeseen ? "was" : "is"} projected to lead {who} in {isRest && "the rest of "}
              <span className="whitespace-nowrap">{seasonLabel(target)}</span>, with{" "}
              {formatNumber(best.value, format)} {unit}
            </>
          ) : (
            `Projections for ${period}`
          )
        }
        lede={
          best &&
          `Anything from ${formatNumber(best.low, format)} to ${formatNumber(best.high, format)} would be no surprise. ${
            isRest
              ? "These count only the games still to come."
              : `These use nothing later than ${seasonLabel(madeIn)}, and assume ${formatCount(best.teamGames, "game")} a team.`
          }`
        }
      >
        <Controls>
          <SeasonSelect seasons={targets} value={target} clears={["horizon", "team"]} />
          <TeamSelect teams={teams} value={team} />
          {horizons.length > 1 && (
            <UrlSelect
              wide
              name="horizon"
              label="Games"
              value={horizon}
              options={optionsOf(HORIZON_LABELS)}
              clears={["team"]}
            />
          )}
          <UrlChips name="position" label="Position" value={position} options={optionsOf(POSITIONS)} />
        </Controls>
      </PageHeader>
      <div className="space-y-4">
        <ProjectionTable
          league={league}
          label={`Projected ${who} for ${period}`}
          rows={rows}
          linkedSeason={seasons.includes(target) ? target : madeIn}
          isFinished={isFinished}
        />
        <Note>
          Games allow for the usual risk of injury, so even a regular is projected to miss some.
          {!isRest &&
            ` Teams are those of ${seasonLabel(madeIn)}, and a player who had not yet played in the league is left out.`}{" "}
          See{" "}
          <Link href={`/${league.id}/methods/projections`} className="link">
            how projections are made
          </Link>{" "}
          and{" "}
          <Link href={`/${league.id}/validation/projections`} className="link">
            how past ones did
          </Link>
          .
        </Note>
      </div>
      {leaders.length > 1 && (
        <Section
          title="How sure is the order?"
          lede="Where two ranges overlap, either player could finish ahead."
        >
          <IntervalFigure
            id="leaders"
            title={`The top ${leaders.length} ${who} for ${period}`}
            note="Lines are 80% ranges: one player in ten falls short of the line, and one in ten beats it."
            label={`Projected ${unit} of the leading ${who}, with ranges`}
            x={{ label: `Projected ${unit}`, format }}
            rows={leaders.map((row) => ({ label: row.name, ...leadFigure(row) }))}
          />
        </Section>
      )}
    </>
  );
});
