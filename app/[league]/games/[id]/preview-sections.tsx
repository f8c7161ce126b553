// What a preview says of the two teams, from games already played.

import { GameCards } from "#components/games/game-card.tsx";
import { VISITORS_FIRST } from "#components/games/shot-words.ts";
import { playerHref } from "#components/layout/addresses.ts";
import { Section } from "#components/layout/section.tsx";
import { columnOf } from "#components/table/columns.ts";
import { DataTable } from "#components/table/data-table.tsx";
import { metricIds } from "#lib/boards/catalogue.ts";
import { queryTotals } from "#lib/db/boards/splits.ts";
import { playerNames, teamNames } from "#lib/db/directory/names.ts";
import { queryMeetings } from "#lib/db/games/game-list.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { formatCount } from "#lib/format/format.ts";
import type { Side } from "#lib/hockey/game.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { findUpsets } from "#lib/site/upsets.ts";
import { winnerOf } from "#lib/totals/deserved.ts";
import type { Preview } from "./load.ts";

const GOALIE_COLUMNS = metricIds("gp sv_pct gaa gsax");
const TEAM_COLUMNS = metricIds("gp wins losses ot_losses gf ga xgf_pct pp_pct pk_pct");
const RECENT_GAMES = 10;
const MEETINGS = 6;

/** A goalie less likely than this to start is left out. */
const LEAST_CHANCE = 0.02;

/** The game's season, or before it has begun the last one. */
function latestSeason({ snapshot }: LeagueView, { game }: Preview) {
  return (snapshot.seasons.findLast(({ season }) => season <= game.season) ?? snapshot.seasons[0]).season;
}

export async function likelyGoalies(view: LeagueView, preview: Preview) {
  const { game, forecast } = preview;
  const likely = VISITORS_FIRST.flatMap((side) =>
    (forecast?.goalies[side] ?? []).flatMap((goalie) =>
      goalie.chance < LEAST_CHANCE ? [] : { ...goalie, side },
    ),
  );
  if (likely.length === 0) return null;
  const season = latestSeason(view, preview);
  const playerIds = likely.map(({ playerId }) => playerId);
  const totals = await queryTotals(view, "goalies", { season, playerIds, columns: GOALIE_COLUMNS });
  const names = await playerNames(view);
  return (
    <Section
      id="goalies"
      title="Likely goalies"
      lede={`The chance of starting goes by recent starts and rest. The other figures are for the ${seasonLabel(season)} regular season.`}
    >
      <DataTable
        id="goalies"
        label="Likely goalies"
        columns={[
          { id: "name", label: "Goalie", href: playerHref(view.league.id, "{id}"), detail: "team" },
          { id: "start_chance", label: "To start", format: "percent0" },
          ...totals.columns.map(columnOf),
        ]}
        rows={likely.map(({ playerId: id, side, chance }) => ({
          id,
          name: names.get(id)?.name ?? "Unknown",
          team: game[side].abbrev,
          start_chance: chance,
          ...totals.rows.find((row) => row.id === id)?.values,
        }))}
      />
    </Section>
  );
}

export async function teamsSideBySide(view: LeagueView, preview: Preview) {
  const { game } = preview;
  const season = latestSeason(view, preview);
  const teams = await teamNames(view);
  const sides = VISITORS_FIRST.filter((side) => teams.find(game[side].abbrev));
  const spans = [
    { label: seasonLabel(season), type: "regular" },
    { label: `Last ${RECENT_GAMES}`, type: "all", last: RECENT_GAMES },
  ] as const;
  const tables = await Promise.all(
    spans.flatMap(({ label, ...span }) =>
      sides.map(async (side) => ({
        team: game[side].name,
        games: label,
        ...(await queryTotals(view, "teams", {
          season,
          ...span,
          team: game[side].abbrev,
          columns: TEAM_COLUMNS,
        })),
      })),
    ),
  );
  const played = tables.filter(({ rows, notes }) => rows.length > 0 && notes.length === 0);
  if (played.length === 0) return null;
  return (
    <Section id="form" title="Form and special teams">
      <DataTable
        id="form"
        label="Each team's season, and its latest games"
        columns={[{ id: "team", label: "Team", detail: "games" }, ...played[0].columns.map(columnOf)]}
        rows={played.map(({ team, games, rows }) => ({ team, games, ...rows[0].values }))}
      />
    </Section>
  );
}

export async function headToHead(view: LeagueView, { game, places }: Preview) {
  const games = await queryMeetings(view, game, MEETINGS);
  if (games.length === 0) return null;
  const teams = await teamNames(view);
  const winsOf = (side: Side) =>
    games.filter((each) => teams.find(each[winnerOf(each)].abbrev)?.franchise === game[side].franchise)
      .length;
  const [home, away] = [winsOf("home"), winsOf("away")];
  const who = home === away ? "Each side" : places[home > away ? "home" : "away"];
  const count =
    games.length === 1
      ? "their last meeting"
      : `${Math.max(home, away)} of their last ${formatCount(games.length, "meeting")}`;
  return (
    <Section id="meetings" title="Head to head" lede={`${who} won ${count}.`}>
      <GameCards league={view.league.id} games={games} upsets={await findUpsets(view, games)} withYear />
    </Section>
  );
}
