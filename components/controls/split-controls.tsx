// The splits' controls, which leaderboards and profiles share.
import {
  AGES,
  type GameSplits,
  MOST_LAST_GAMES,
  type PlayerSplits,
  type ScopeFilters,
} from "#lib/boards/filters.ts";
import { PERIOD_LABELS, SCORE_LABELS } from "#lib/hockey/game-state.ts";
import { optionsOf, TeamSelect } from "./hockey-selects.tsx";
import { UrlCheckbox } from "./url-checkbox.tsx";
import { UrlInput } from "./url-input.tsx";
import { UrlSelect } from "./url-select.tsx";

const textOf = (value: number | undefined) => String(value ?? "");

interface GamesProps {
  filters: Pick<ScopeFilters, "from" | "to" | "venue" | "opponent" | "last">;
  teams: readonly { abbrev: string; name: string }[];
}

export function WhichGames({ filters: { from, to, last, venue, opponent }, teams }: GamesProps) {
  return (
    <>
      <UrlInput type="date" name="from" label="From" value={from ?? ""} />
      <UrlInput type="date" name="to" label="To" value={to ?? ""} />
      <UrlInput
        type="number"
        name="last"
        label="Last N games"
        placeholder="All"
        min={1}
        max={MOST_LAST_GAMES}
        value={textOf(last)}
      />
      <UrlSelect
        name="venue"
        label="Venue"
        value={venue ?? ""}
        options={optionsOf({ "": "Home and away", home: "Home", away: "Away" })}
      />
      <TeamSelect name="opponent" label="Opponent" teams={teams} value={opponent} />
    </>
  );
}

export function WhichPlay({ filters: { period, score } }: { filters: GameSplits }) {
  return (
    <>
      <UrlSelect
        name="period"
        label="Period"
        value={period ?? ""}
        options={[{ value: "", label: "Whole game" }, ...optionsOf(PERIOD_LABELS)]}
      />
      <UrlSelect
        name="score"
        label="Score"
        value={score ?? ""}
        options={optionsOf({ "": "Any score", ...SCORE_LABELS })}
      />
    </>
  );
}

export function WhichPlayers({ filters: { minAge, maxAge, rookies = false } }: { filters: PlayerSplits }) {
  const age = { type: "number", placeholder: "Any", min: AGES.youngest, max: AGES.oldest } as const;
  return (
    <>
      <UrlInput {...age} name="minAge" label="Youngest age" value={textOf(minAge)} />
      <UrlInput {...age} name="maxAge" label="Oldest age" value={textOf(maxAge)} />
      <UrlCheckbox name="rookies" label="Rookies only" checked={rookies} />
    </>
  );
}
