import { GAME_TYPE_LABELS, optionsOf, SeasonSelect } from "#components/controls/hockey-selects.tsx";
import { UrlInput } from "#components/controls/url-input.tsx";
import { UrlSelect } from "#components/controls/url-select.tsx";
import type { LineFilters } from "#lib/boards/filters.ts";
import type { Season } from "#lib/hockey/season.ts";

interface Props extends Pick<LineFilters, "type" | "to"> {
  seasons: Season[];
  season: Season;
}

/** Which games a page of units counts. */
export function UnitGamesControls({ seasons, season, type, to }: Props) {
  return (
    <>
      <SeasonSelect seasons={seasons} value={season} clears={["to"]} />
      <UrlSelect
        name="type"
        label="Games"
        value={type}
        options={optionsOf(GAME_TYPE_LABELS)}
        clears={["minToi"]}
      />
      <UrlInput type="date" name="to" label="To" min="1900-01-01" value={to ?? ""} />
    </>
  );
}
