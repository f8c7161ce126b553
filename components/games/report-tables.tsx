import { sort, sum } from "d3-array";
import { StatTile, StatTiles } from "#components/layout/stat-tile.tsx";
import type { Column } from "#components/table/columns.ts";
import { DataTable } from "#components/table/data-table.tsx";
import { WAR_PART_METRICS } from "#lib/boards/definitions/war.ts";
import { formatNumber } from "#lib/format/format.ts";
import type { Side } from "#lib/hockey/game.ts";
import type { GameValue } from "#lib/ratings/game-value.ts";
import type { MatchUp } from "#lib/ratings/match-ups.ts";
import type { OnIce } from "#lib/ratings/on-ice.ts";
import type { Unit } from "#lib/ratings/units.ts";
import { WAR_PARTS, type WarPart } from "#lib/ratings/war/player-war.ts";

interface Props {
  abbrevs: Record<Side, string>;
}

/** Less time together than this, in seconds, is a line change. */
const LEAST_TOGETHER = 120;
const MATCH_UPS = 8;

const PLAY_COLUMNS: Column[] = [
  { id: "toi", label: "TOI", name: "Time on ice", format: "clock" },
  { id: "xgf", label: "xGF", name: "Expected goals for", format: "decimal2" },
  { id: "xga", label: "xGA", name: "Expected goals against", format: "decimal2" },
  { id: "attempts", label: "Attempts", sortable: false },
  { id: "goals", label: "Goals", sortable: false },
];

function playCells({ seconds, cf, ca, xgf, xga, gf, ga }: OnIce) {
  return { toi: seconds / 60, xgf, xga, attempts: `${cf} – ${ca}`, goals: `${gf} – ${ga}` };
}

type NamesOf = (playerIds: readonly number[]) => string;

/** One side's forward lines, then its defence pairs. */
export function GameLines({
  id,
  team,
  units,
  namesOf,
}: {
  id: string;
  team: string;
  units: readonly Unit[];
  namesOf: NamesOf;
}) {
  const rows = (["line", "pair"] as const).flatMap((kind) =>
    units
      .filter((unit) => unit.kind === kind && unit.seconds >= LEAST_TOGETHER)
      .sort((a, b) => b.seconds - a.seconds),
  );
  return (
    <DataTable
      id={id}
      label={`${team} lines and pairs at 5 on 5`}
      empty="No line played two minutes together"
      columns={[{ id: "players", label: team, wrap: true }, ...PLAY_COLUMNS]}
      rows={rows.map((unit) => ({ players: namesOf(unit.playerIds), ...playCells(unit) }))}
    />
  );
}

export function MatchUps({
  matchUps,
  abbrevs,
  namesOf,
}: Props & { matchUps: readonly MatchUp[]; namesOf: NamesOf }) {
  return (
    <DataTable
      id="match-ups"
      label={`The longest match-ups of forward lines, from ${abbrevs.home}'s side`}
      empty="No two forward lines met"
      columns={[
        { id: "home", label: `${abbrevs.home} line, against ${abbrevs.away}`, detail: "away", wrap: true },
        ...PLAY_COLUMNS,
      ]}
      rows={matchUps.slice(0, MATCH_UPS).map((matchUp) => ({
        home: namesOf(matchUp.home),
        away: `v ${namesOf(matchUp.away)}`,
        ...playCells(matchUp),
      }))}
    />
  );
}

const STARS = ["First star", "Second star", "Third star"];

const nameOf = ({ spot }: GameValue) => `${spot.firstName} ${spot.lastName}`;

/** `values` are best first. */
export function GameValues({
  values,
  abbrevs,
  playerLink,
}: Props & { values: readonly GameValue[]; playerLink: string }) {
  // A phone has room for two parts, so those that moved the game most come first.
  const weightOf = (part: WarPart) => sum(values, (value) => value[part] ** 2);
  const parts = sort(WAR_PARTS.filter(weightOf), (part) => -weightOf(part));
  return (
    <>
      <StatTiles>
        {values.slice(0, STARS.length).map((value, index) => (
          <StatTile
            key={value.spot.playerId}
            label={`Our ${STARS[index].toLowerCase()}`}
            value={<span className="block text-lg leading-snug sm:text-xl">{nameOf(value)}</span>}
            detail={`${abbrevs[value.spot.side]}, ${formatNumber(value.total, "signed2")} goals`}
          />
        ))}
      </StatTiles>
      <DataTable
        id="values"
        label="Each player's value in the game, in goals above average"
        sort="-total"
        pageSize={10}
        columns={[
          { id: "name", label: "Player", href: playerLink, detail: "team" },
          { id: "total", label: "Total", format: "signed2" },
          ...parts.map((id): Column => ({ id, label: WAR_PART_METRICS[id].label, format: "signed2" })),
        ]}
        rows={values.map((value) => ({
          id: value.spot.playerId,
          name: nameOf(value),
          team: abbrevs[value.spot.side],
          total: value.total,
          ...Object.fromEntries(parts.map((part) => [part, value[part] || null])),
        }))}
      />
    </>
  );
}
