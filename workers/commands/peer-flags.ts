import { MAX_SOURCE_LENGTH, parseStrength, type Stated } from "#lib/feeds/peers/stated.ts";
import { compact, tidy } from "#lib/hockey/peers/text.ts";
import { parseSeason } from "#lib/hockey/season.ts";
import { STRENGTHS } from "#lib/hockey/strength.ts";
import { leagueOption } from "#workers/runtime/league-option.ts";
import { OperatorError } from "#workers/runtime/operator-error.ts";

export type PeerFlags = Partial<Record<keyof Stated, string>>;

function refuse(message: string): never {
  throw new OperatorError(message);
}

/** What `import`'s flags say of peers' files. */
export function readPeerFlags({ season, strength, source, league }: PeerFlags): Stated {
  const stated: Stated = {};
  if (season !== undefined)
    stated.season = parseSeason(season) ?? refuse("--season must be one season, such as 2023-24.");
  if (strength !== undefined) {
    const parsed = parseStrength(strength);
    stated.strength =
      STRENGTHS.find((one) => one === parsed) ?? refuse(`--strength must be one of ${STRENGTHS.join(", ")}.`);
  }
  if (source !== undefined) {
    stated.source = tidy(source);
    if (compact(source) === "" || stated.source.length > MAX_SOURCE_LENGTH) {
      refuse(`--source must be a site's name, of at most ${MAX_SOURCE_LENGTH} characters.`);
    }
  }
  if (league !== undefined) stated.league = leagueOption(league).id;
  return stated;
}
