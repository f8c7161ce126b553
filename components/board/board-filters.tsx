import { Controls } from "#components/controls/controls.tsx";
import {
  GAME_TYPE_LABELS,
  optionsOf,
  RATE_LABELS,
  SeasonSelect,
  StrengthSelect,
  TeamSelect,
  ThroughSelect,
  VariantSelect,
} from "#components/controls/hockey-selects.tsx";
import { MoreFilters } from "#components/controls/more-filters.tsx";
import { WhichGames, WhichPlay, WhichPlayers } from "#components/controls/split-controls.tsx";
import { UrlCheckbox } from "#components/controls/url-checkbox.tsx";
import { UrlInput } from "#components/controls/url-input.tsx";
import { UrlSelect } from "#components/controls/url-select.tsx";
import type { Board } from "#lib/boards/board.ts";
import { type BoardFilters, filterParams, GAME_SPLITS, PLAYER_SPLITS } from "#lib/boards/filters.ts";
import { POSITION_LABELS } from "#lib/boards/scope-words.ts";

const TUCKED_AWAY = [
  ...["through", "from", "to", "venue", "minToi", "minSample", "variant", "flurry", "scoreVenue", "split"],
  ...GAME_SPLITS,
  ...PLAYER_SPLITS,
];

interface Props {
  board: Board;
  /** As the URL has them, before the board filled in its own choices. */
  asked: BoardFilters;
  path: string;
}

/** The common filters in view, and the rest one click away. A phone tucks away two more. */
export function BoardFilterBar({ board, asked, path }: Props) {
  const { subject, filters, seasons, teams } = board;
  const timed = board.hasShifts || subject !== "skaters";
  const params = filterParams(asked);
  const inUse = TUCKED_AWAY.filter((name) => params.has(name)).length;
  const everySeason = asked.season === "all";
  return (
    <div className="group">
      <Controls>
        <SeasonSelect
          seasons={seasons}
          value={everySeason ? null : filters.season}
          all="All seasons"
          clears={["through", "from", "to"]}
        />
        <UrlSelect
          name="type"
          label="Games"
          value={filters.type}
          options={optionsOf({ ...GAME_TYPE_LABELS, all: "All games" })}
        />
        <StrengthSelect value={filters.strength} />
        {timed && (
          <UrlSelect name="rate" label="Show" value={filters.rate} options={optionsOf(RATE_LABELS)} />
        )}
        <div className="contents max-sm:not-group-has-[details[open]]:hidden">
          {subject === "skaters" && (
            <UrlSelect
              name="position"
              label="Position"
              value={filters.position ?? ""}
              options={optionsOf({ "": "All skaters", ...POSITION_LABELS })}
            />
          )}
          {(subject !== "teams" || filters.team) && <TeamSelect teams={teams} value={filters.team} />}
        </div>
      </Controls>
      <MoreFilters inUse={inUse} resetHref={params.size > 0 ? path : undefined}>
        <Controls>
          {!everySeason && seasons.length > 1 && (
            <ThroughSelect seasons={seasons} season={filters.season} through={filters.through} />
          )}
          <WhichGames filters={filters} teams={teams} />
        </Controls>
        <Controls>
          <WhichPlay filters={filters} />
          {subject !== "teams" && <WhichPlayers filters={filters} />}
        </Controls>
        <Controls>
          {timed && subject !== "teams" && (
            <UrlInput
              type="number"
              name="minToi"
              label="Minimum minutes"
              min={0}
              value={String(filters.minToi)}
            />
          )}
          {board.sample && (
            <UrlInput
              type="number"
              name="minSample"
              label={`Minimum ${board.sample}`}
              min={0}
              value={String(filters.minSample)}
            />
          )}
          <VariantSelect value={filters.variant} optional={subject === "skaters"} />
        </Controls>
        <Controls>
          {subject !== "goalies" && (
            <UrlCheckbox name="scoreVenue" label="Adjust for score and venue" checked={filters.scoreVenue} />
          )}
          <UrlCheckbox name="flurry" label="Discount flurries of rebounds" checked={filters.flurry} />
          {subject !== "teams" && (
            <UrlCheckbox name="split" label="Split traded players by team" checked={filters.split} />
          )}
        </Controls>
      </MoreFilters>
    </div>
  );
}
