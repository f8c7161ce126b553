// Which columns of which site's file mean what.
import { MONEYPUCK, NATURAL_STAT_TRICK, type PeerSource } from "#lib/hockey/peers/sources.ts";
import { MEASURES, type Measure, type PeerTable } from "#lib/hockey/peers/table.ts";
import { compact } from "#lib/hockey/peers/text.ts";

type Scope = "season" | "strength" | "source" | "league";
type Who = "id" | "name" | "team" | "position" | "games" | "minutes" | "minutes/game" | "seconds";
type Odds = "date" | "home" | "away" | `${"home" | "away" | "draw"} price`;
export type Field = Scope | Who | Odds | "game" | "xg" | Measure | `${Measure}/60`;

export interface Layout {
  /** Absent where the columns do not give it away. */
  source?: PeerSource;
  kinds: PeerTable["kind"][];
  /** Each field's column, or several if the header repeats it. */
  columns: Map<Field, number[]>;
}

type Headings = Partial<Record<Field, string[]>>;

const MONEYPUCK_SHOTS: Headings = {
  season: ["season"],
  game: ["game_id"],
  seconds: ["time"],
  id: ["shooterPlayerId"],
  xg: ["xGoal"],
};
const MONEYPUCK_ROW: Headings = {
  season: ["season"],
  strength: ["situation"],
  team: ["team"],
  games: ["games_played"],
  seconds: ["icetime"],
};
const MONEYPUCK_PLAYER: Headings = {
  ...MONEYPUCK_ROW,
  id: ["playerId"],
  name: ["name"],
  position: ["position"],
};
const MONEYPUCK_TEAMS: Headings = {
  ...MONEYPUCK_ROW,
  xgf: ["xGoalsFor"],
  xga: ["xGoalsAgainst"],
  gf: ["goalsFor"],
  ga: ["goalsAgainst"],
  cf: ["shotAttemptsFor"],
  ca: ["shotAttemptsAgainst"],
};
const MONEYPUCK_SKATERS: Headings = {
  ...MONEYPUCK_PLAYER,
  ixg: ["I_F_xGoals"],
  goals: ["I_F_goals"],
  shots: ["I_F_shotsOnGoal"],
  iff: ["I_F_unblockedShotAttempts"],
  icf: ["I_F_shotAttempts"],
  xgf: ["OnIce_F_xGoals"],
  xga: ["OnIce_A_xGoals"],
  gf: ["OnIce_F_goals"],
  ga: ["OnIce_A_goals"],
  cf: ["OnIce_F_shotAttempts"],
  ca: ["OnIce_A_shotAttempts"],
};
const MONEYPUCK_GOALIES: Headings = { ...MONEYPUCK_PLAYER, xga: ["xGoals"], ga: ["goals"], sa: ["ongoal"] };

const PLAIN_SCOPE: Headings = { season: ["season"], source: ["source"], league: ["league"] };
const PLAIN_SHOTS: Headings = {
  ...PLAIN_SCOPE,
  game: ["game_id"],
  seconds: ["game_seconds"],
  id: ["shooter_id"],
  xg: ["xg"],
};
/** In order of preference: `home_win` is last, as some files give the result that name. */
const pricesOf = (...sides: string[]) =>
  [
    "odds",
    "price",
    "ml",
    "moneyline",
    "prob",
    "probability",
    "win prob",
    "win probability",
    "win chance",
    "win %",
    "win",
  ].flatMap((word) => sides.flatMap((side) => [`${side} ${word}`, `${word} ${side}`]));
const PLAIN_ODDS: Headings = {
  ...PLAIN_SCOPE,
  source: ["source", "bookmaker", "sportsbook"],
  game: ["game_id"],
  date: ["date", "game date", "start time", "commence time"],
  home: ["home", "home team"],
  away: ["away", "away team", "visitor", "road team"],
  "home price": pricesOf("home"),
  "away price": pricesOf("away", "visitor"),
  "draw price": [...pricesOf("draw", "tie"), "draw", "tie"],
};
const PLAIN_MEASURES: Record<Measure, string[]> = {
  ixg: ["ixg"],
  goals: ["goals", "g"],
  shots: ["shots", "isf"],
  iff: ["iff"],
  icf: ["icf"],
  xgf: ["xgf", "xg for"],
  xga: ["xga", "xg against"],
  gf: ["gf", "goals for"],
  ga: ["ga", "goals against"],
  cf: ["cf"],
  ca: ["ca"],
  sa: ["sa", "shots against"],
};
/** Natural Stat Trick's exports are plain tables. */
const PLAIN_TOTALS: Headings = {
  ...PLAIN_SCOPE,
  strength: ["strength", "situation"],
  id: ["player_id"],
  name: ["player", "name", "player name", "skater", "goalie"],
  team: ["team", "tm", "team name"],
  position: ["position", "pos"],
  games: ["games", "gp", "games played"],
  minutes: ["toi", "minutes", "time on ice"],
  "minutes/game": ["toi/gp", "toi/g", "toi per game", "atoi"],
  ...PLAIN_MEASURES,
  ...Object.fromEntries(
    Object.entries(PLAIN_MEASURES).map(([measure, names]) => [
      `${measure}/60`,
      names.map((name) => `${name}/60`),
    ]),
  ),
};
const ONLY_NATURAL_STAT_TRICK = /^(ihdcf|hdgf|hdshotsagainst)(per60)?$/;
/** MoneyPuck's files by line and by game share their headings with its season files. */
const FINER_THAN_SEASONS = ["lineid", "gameid"];

/** `xGF/60`, `xgf_per60` and `XGF per 60` are one heading; `xGF%` is another. */
export function headingKey(heading: string): string {
  return compact(
    heading
      .replace(/\(min(utes)?\)/i, "")
      .replaceAll("%", "pct")
      .replace(/\/\s*60/, "per60"),
  );
}

function findColumns(keys: readonly string[], headings: Headings): Layout["columns"] {
  const columns: Layout["columns"] = new Map();
  for (const [field, names] of Object.entries(headings) as [Field, string[]][]) {
    const found = names.map(headingKey).find((name) => keys.includes(name));
    if (found)
      columns.set(
        field,
        keys.flatMap((key, at) => (key === found ? at : [])),
      );
  }
  return columns;
}

/** What a row means if it is a header. */
export function recognise(row: readonly string[]): Layout | null {
  const keys = row.map(headingKey);
  const layout = (headings: Headings, kinds: Layout["kinds"], needs: Field[], source?: PeerSource) => {
    const columns = findColumns(keys, headings);
    return needs.every((field) => columns.has(field)) ? { source, kinds, columns } : null;
  };
  const shots =
    layout(MONEYPUCK_SHOTS, ["shots"], ["game", "seconds", "id", "xg"], MONEYPUCK) ??
    layout(PLAIN_SHOTS, ["shots"], ["game", "seconds", "id", "xg"]);
  const odds =
    layout(PLAIN_ODDS, ["odds"], ["game", "home price"]) ??
    layout(PLAIN_ODDS, ["odds"], ["date", "home", "away", "home price"]);
  if (shots || odds || FINER_THAN_SEASONS.some((key) => keys.includes(key))) return shots ?? odds;
  return (
    layout(MONEYPUCK_SKATERS, ["individual", "on-ice"], ["id", "ixg"], MONEYPUCK) ??
    layout(MONEYPUCK_GOALIES, ["goalies"], ["id", "xga"], MONEYPUCK) ??
    layout(MONEYPUCK_TEAMS, ["teams"], ["team", "xgf", "strength"], MONEYPUCK) ??
    plainTotals(keys)
  );
}

function plainTotals(keys: readonly string[]): Layout | null {
  const columns = findColumns(keys, PLAIN_TOTALS);
  const holds = (kind: keyof typeof MEASURES) =>
    columns.has(MEASURES[kind][0]) || columns.has(`${MEASURES[kind][0]}/60`);
  const source = keys.some((key) => ONLY_NATURAL_STAT_TRICK.test(key)) ? NATURAL_STAT_TRICK : undefined;
  if (!columns.has("name") && !columns.has("id")) {
    // With positions it is a table of players that has lost their names.
    const ofTeams = columns.has("team") && !columns.has("position") && holds("teams");
    return ofTeams ? { source, kinds: ["teams"], columns } : null;
  }
  const kinds = (["individual", "on-ice"] as const).filter(holds);
  if (kinds.length > 0) return { source, kinds, columns };
  return holds("goalies") ? { source, kinds: ["goalies"], columns } : null;
}
