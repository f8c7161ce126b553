"use client";

import { seasonOptions } from "#components/controls/hockey-selects.tsx";
import { useParam, useUrl } from "#components/controls/use-url.ts";
import { AddBox } from "#components/search/add-box.tsx";
import type { SearchScope } from "#components/search/use-search.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import { parseEntryToken } from "./entry-token.ts";

interface Chip {
  token: string;
  name: string;
  /** The name, and the season where that tells two entries apart. */
  label: string;
  color: string;
  season: Season | null;
  seasons: readonly Season[];
}

interface Props extends SearchScope {
  /** The query parameter, which holds tokens separated by commas. */
  name: string;
  label: string;
  chosen: readonly Chip[];
}

/** Who is compared, each with a choice of season, and a search box to add more. */
export function EntryPicker({ name, label, chosen, ...scope }: Props) {
  const { update } = useUrl();
  const { shown } = useParam({ name, value: chosen.map(({ token }) => token).join() });
  const tokens = shown.split(",").filter(Boolean);
  const choose = (next: string[]) => update({ [name]: next.join() });
  return (
    <div className="flex flex-wrap items-center gap-1.5 font-sans">
      <AddBox {...scope} label={label} onPick={({ id }) => choose([...tokens, String(id)])} />
      {tokens.map((token, at) => {
        const { id, season: asked } = parseEntryToken(token);
        const isSame = (other: string) => parseEntryToken(other).id === id;
        // A choice that the server has yet to answer borrows the chip of the same player.
        const chip = chosen.find((one) => one.token === token) ?? chosen.find((one) => isSame(one.token));
        if (!chip) return null;
        const season = asked === undefined ? chip.season : asked;
        return (
          <span key={`${id} ${tokens.slice(0, at).filter(isSame).length}`} className="chip pr-0 sm:pr-0">
            <span className="size-2 shrink-0 rounded-full" style={{ background: chip.color }} />
            {chip.name}
            <select
              aria-label={`Season of ${chip.label}`}
              className="h-7 shrink-0 bg-paper text-muted pointer-coarse:text-base"
              value={season === null ? "all" : seasonLabel(season)}
              onChange={({ target }) => choose(tokens.with(at, `${id}.${target.value}`))}
            >
              {[{ value: "all", label: "All seasons" }, ...seasonOptions(chip.seasons)].map((option) => (
                <option key={option.value} value={option.value}>
                  {option.label}
                </option>
              ))}
            </select>
            <button
              type="button"
              aria-label={`Remove ${chip.label}`}
              className="size-7 shrink-0 rounded-full text-muted hover:text-ink"
              onClick={() => choose(tokens.toSpliced(at, 1))}
            >
              ×
            </button>
          </span>
        );
      })}
    </div>
  );
}
