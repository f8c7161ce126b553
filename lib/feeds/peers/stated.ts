// What a file's columns do not say: from flags, or from its name.
import { basename, dirname } from "node:path";
import { z } from "zod";
import { LEAGUE_IDS } from "#lib/hockey/league.ts";
import { findSource, KNOWN_SOURCES } from "#lib/hockey/peers/sources.ts";
import { compact, words } from "#lib/hockey/peers/text.ts";
import { parseSeason, type Season, seasonLabel } from "#lib/hockey/season.ts";
import { STRENGTHS, type Strength } from "#lib/hockey/strength.ts";
import { FeedError } from "../errors.ts";

export const MAX_SOURCE_LENGTH = 60;

export const statedSchema = z
  .object({
    season: z.int().min(1900).max(2099),
    strength: z.enum(STRENGTHS),
    source: z.string().min(1).max(MAX_SOURCE_LENGTH),
    league: z.enum(LEAGUE_IDS),
  })
  .partial();
export type Stated = z.infer<typeof statedSchema>;

const STRENGTH_WORDS: Record<Strength, string[]> = {
  all: ["all", "allsituations", "allstrengths"],
  "5v5": ["5v5", "5on5", "5vs5"],
  ev: ["ev", "even", "evenstrength"],
  pp: ["pp", "powerplay"],
  pk: ["pk", "sh", "penaltykill", "shorthanded"],
  en: ["en", "emptynet"],
};
/** States that no filter of ours matches exactly. */
const OTHER_STRENGTH = /^(other|[3-6](v|on|vs)[3-6])$/;
/** In a name these are as likely to mean something else: "all skaters". */
const WEAK_WORDS = ["all", "en", "sh", "even"];
/** Evolving-Hockey's downloads: `EH_std_sk_stats_5v5_regular_no_adj_2024-04-19.csv`. */
const EVOLVING_HOCKEY = {
  strength: / stats (\S+) regular /,
  adjusted: / regular adj /,
  modelled: / eh (rapm|x?gar|rel\S*) /,
};
const SCORE_ADJUSTED = /(?<! no| not| non) (score (and )?(venue )?adj(usted)?|sva) /;
const DATE = /(?<!\d)(20\d\d[-_.]?[01]\d[-_.]?[0-3]\d|[0-3]?\d[-_.][0-3]?\d[-_.]20\d\d)(?!\d)/g;

export function parseStrength(text: string): Strength | "other" | null {
  const word = compact(text);
  const known = STRENGTHS.find((strength) => STRENGTH_WORDS[strength].includes(word));
  return known ?? (OTHER_STRENGTH.test(word) ? "other" : null);
}

/** A season in a cell, which may have been saved as a number: `2023.0`, `20,232,024`. Also `23-24`. */
export function parseSeasonCell(text: string): Season | null {
  const plain = text.replace(/[.,]0{1,2}$/, "").replace(/[., '’]/g, "");
  return parseSeason(/^\d\d[-–/]\d\d$/.test(plain) ? `20${plain}` : plain);
}

const spaced = (name: string) => ` ${words(name).join(" ")} `;

/** A name's words, alone and run together in twos and threes: "natural stat trick", "5 on 5". */
function phrases(name: string): string[] {
  const parts = words(name);
  return parts.flatMap((_, at) => [1, 2, 3].map((length) => parts.slice(at, at + length).join("")));
}

/** Throws if a file's name or folder shows that it holds something other than a regular season's plain totals. */
export function refuseByName(path: string): void {
  const name = basename(path);
  if (
    [...phrases(name), compact(basename(dirname(path)))].some((word) => /^(playoffs?|postseason)$/.test(word))
  )
    throw new FeedError("named as playoffs, and only regular seasons are compared");
  if (EVOLVING_HOCKEY.adjusted.test(spaced(name)) || SCORE_ADJUSTED.test(spaced(name)))
    throw new FeedError(
      "named as score-adjusted, and only unadjusted tables are compared: download it without the adjustment",
    );
  if (EVOLVING_HOCKEY.modelled.test(spaced(name)))
    throw new FeedError(
      "named as Evolving-Hockey's RAPM, GAR or relative table: download its standard or on-ice table",
    );
}

/** What a path says of a file. Each is asked only if the columns are silent, and may refuse. */
export function readName(path: string, flags: Stated) {
  const [name, folder] = [basename(path), basename(dirname(path))];
  const said = phrases(name);

  function settle<Value>(
    flag: keyof Stated,
    given: Value | undefined,
    found: Value[],
    show: (value: Value) => string,
  ) {
    const named = [...new Set(found)];
    if (given === undefined) return named.length === 1 ? named[0] : undefined;
    if (named.length === 0 || named.includes(given)) return given;
    throw new FeedError(
      `its name says ${show(named[0])} but --${flag} says ${show(given)}: rename it, or import it without the flag`,
    );
  }

  return {
    source(): string | undefined {
      const known = KNOWN_SOURCES.filter(({ aliases }) => said.some((word) => aliases.includes(word)));
      return flags.source ?? (known.length === 1 ? known[0] : findSource(folder))?.name;
    },
    league: () =>
      settle(
        "league",
        flags.league,
        LEAGUE_IDS.filter((id) => said.includes(id)),
        String,
      ),
    strength(): Strength | undefined {
      const inItsPlace = EVOLVING_HOCKEY.strength.exec(spaced(name))?.slice(1) ?? [];
      const strong = [...said.filter((word) => !WEAK_WORDS.includes(word)), ...inItsPlace].flatMap(
        (word) => parseStrength(word) ?? [],
      );
      // "all" counts where nothing follows it but a season or the extension, a zip's included.
      const all = flags.strength === undefined && /(^|[^a-z])all[^a-z]*((\.[a-z]+)*$|\.zip )/i.test(name);
      const found = strong.length === 0 && all ? ["all" as const] : strong;
      const settled = settle("strength", flags.strength, found, (one) =>
        one === "other" ? "another strength" : one,
      );
      return settled === "other" ? undefined : settled;
    },
    season(bareYears: boolean): Season | undefined {
      const spans = name.replace(DATE, " ").match(/(?<!\d)(19|20)\d\d([-–_]?\d{4}|[-–_]\d\d)?(?!\d)/g) ?? [];
      const found = (spans.length > 0 ? spans : [folder]).flatMap((span) => {
        const season = parseSeason(span);
        if (season === null) return [];
        if (span.length > 4) return season;
        // A bare year is a season's first, unless the flag shows it to be the last.
        if (flags.season === season - 1) return flags.season;
        return bareYears || flags.season !== undefined ? season : [];
      });
      return settle("season", flags.season, found, seasonLabel);
    },
  };
}
