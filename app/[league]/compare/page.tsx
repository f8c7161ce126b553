import { sum } from "d3-array";
import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { TYPE_CHOICES } from "#app/_shared/profile.tsx";
import { seasonsOf } from "#app/_shared/query.ts";
import { CoverageNote } from "#components/board/coverage-note.tsx";
import { BlankNote, UnrecordedNote } from "#components/board/unrecorded-note.tsx";
import { XgKey } from "#components/board/xg-key.tsx";
import { SERIES_COLOR_COUNT, seriesColor } from "#components/charts/colors.ts";
import { Controls } from "#components/controls/controls.tsx";
import { optionsOf, SeasonSelect, StrengthSelect } from "#components/controls/hockey-selects.tsx";
import { UrlChips } from "#components/controls/url-chips.tsx";
import { UrlSelect } from "#components/controls/url-select.tsx";
import { Note } from "#components/layout/note.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Columns, Section } from "#components/layout/section.tsx";
import { AboveExpectedFigure, LatestTalentFigure, SideBySide } from "#components/player/comparison.tsx";
import { PlayerPicker } from "#components/search/player-picker.tsx";
import { TalentFigure } from "#components/talent/talent-chart.tsx";
import { metricIds } from "#lib/boards/catalogue.ts";
import { boardFilters, filterParams } from "#lib/boards/filters.ts";
import { describeGames } from "#lib/boards/scope-words.ts";
import { queryTotals } from "#lib/db/boards/splits.ts";
import { playerNames } from "#lib/db/directory/names.ts";
import { queryTrajectories } from "#lib/db/scoring/talent.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { suggestions } from "./suggestions.tsx";

export const generateMetadata = leagueTitle(
  "Compare players",
  "Up to six players side by side: finishing, talent and results.",
);

const COLUMNS = {
  skaters: metricIds(
    "gp toi toi_per_game goals assists points shots sh_pct ixg ixg_per_shot gax xgf_pct xgf_pct_rel cf_pct penalty_diff",
  ),
  goalies: metricIds("gp toi wins sa sv_pct hd_sv_pct gaa xga ga gsax gsax_per_100 xga_on_goal gsax_on_goal"),
};
const RATINGS = {
  totals: metricIds("rapm net_rating xgax wpax"),
  per60: metricIds("rapm net_rating_per60 xgax_per60 wpax_per60"),
};
const RATES = { totals: "Totals", per60: "Per 60 minutes" };

export default leaguePage(async ({ view, league, read }) => {
  const directory = await playerNames(view);
  const asked = read.players("players", directory, SERIES_COLOR_COUNT);
  const inNet = asked[0]?.position === "G";
  const subject = inNet ? "goalies" : "skaters";
  const alike = asked.filter(({ position }) => (position === "G") === inNet);
  const ids = alike.map(({ id }) => id);

  const seasons = seasonsOf(view.snapshot);
  const { type, strength, rate } = read.filters(
    boardFilters.pick({ type: true, strength: true, rate: true }),
  );
  const season = read.season(seasons, null) ?? undefined;
  const filters = { season: season ?? ("all" as const), type, strength };
  const games = describeGames({ season: season ?? seasons, type, strength });

  const trajectories = await queryTrajectories(view, ids, season);
  const own = { ...filters, playerIds: ids, columns: [...COLUMNS[subject], ...RATINGS[rate]] };
  const totals = await queryTotals(view, subject, own);
  const table = rate === "totals" ? totals : await queryTotals(view, subject, { ...own, rate });

  // Those with a trajectory come first, so that each player keeps one colour on every chart.
  const undrawn = (id: number) => Number(!trajectories.some((each) => each.id === id));
  const chosen = alike
    .toSorted((a, b) => undrawn(a.id) - undrawn(b.id))
    .map((player, i) => {
      const { id, distinctName: name, lastName } = player;
      const shares = (field: "distinctName" | "lastName") =>
        alike.some((other) => other !== player && other[field] === player[field]);
      const label = shares("distinctName") ? `${name} (${i + 1})` : name;
      const href = `/${league.id}/players/${id}?${filterParams({ season, type, strength })}`;
      return { id, label, heading: shares("lastName") ? label : lastName, color: seriesColor(i), href };
    });
  const withRows = ({ rows }: typeof totals) =>
    chosen.map((player) => ({ ...player, totals: rows.find(({ id }) => id === player.id) }));
  const players = withRows(totals);
  const absent = players.filter((player) => !player.totals).map(({ label }) => label);
  const leftOut = asked.filter((player) => !alike.includes(player)).map(({ distinctName }) => distinctName);
  const count = (kind: "games" | "estimatedGames" | "missingGames") => sum(totals.rows, (row) => row[kind]);

  return (
    <>
      <PageHeader
        title={`Compare ${league.name} players`}
        lede="Up to six skaters, or six goalies: what they did, and how much of it is likely to last."
      >
        <div className="space-y-4">
          <PlayerPicker
            league={league.id}
            name="players"
            label="Add a player"
            max={SERIES_COLOR_COUNT}
            chosen={chosen.map(({ id, label, color }) => ({ id, name: label, color }))}
            kinds={chosen.length === 0 ? undefined : [inNet ? "goalie" : "skater"]}
          />
          {chosen.length > 0 && (
            <Controls>
              <SeasonSelect seasons={seasons} value={season ?? null} all="All seasons" />
              <UrlSelect name="type" label="Games" value={type} options={optionsOf(TYPE_CHOICES)} />
              <StrengthSelect value={strength} />
            </Controls>
          )}
          {leftOut.length > 0 && (
            <Note>Skaters and goalies are compared apart, which leaves out {leftOut.join(", ")}.</Note>
          )}
          {absent.length > 0 && <Note>Played in none of these games: {absent.join(", ")}.</Note>}
        </div>
      </PageHeader>
      {chosen.length === 0 ? (
        await suggestions(view)
      ) : (
        <>
          <Section id="finishing" title={inNet ? "Saving" : "Finishing"}>
            <Columns>
              <AboveExpectedFigure players={players} inNet={inNet} games={games} />
              <LatestTalentFigure
                players={players}
                trajectories={trajectories}
                when={season ? `after ${seasonLabel(season)}` : "after each one's latest game"}
              />
            </Columns>
            <TalentFigure trajectories={trajectories} />
          </Section>
          <Section id="table" title="Side by side" lede={`${games}.`}>
            <div className={`space-y-4 ${chosen.length < 4 ? "max-w-3xl" : ""}`}>
              {(inNet || totals.hasShifts) && (
                <UrlChips name="rate" label="Show" value={rate} options={optionsOf(RATES)} />
              )}
              <SideBySide
                players={withRows(table)}
                metrics={table.columns}
                label={`Players compared: ${games}`}
              />
              <XgKey columns={table.columns} />
              <BlankNote columns={table.columns} blanks={table.blanks} />
              <UnrecordedNote league={league} columns={table.columns} />
              {!inNet && (
                <CoverageNote
                  games={count("games")}
                  estimated={count("estimatedGames")}
                  missing={count("missingGames")}
                />
              )}
            </div>
          </Section>
        </>
      )}
    </>
  );
});
