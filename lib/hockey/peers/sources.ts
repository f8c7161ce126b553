import type { LeagueId } from "#lib/hockey/league.ts";
import { compact } from "./text.ts";

export interface PeerSource {
  /** As it asks to be credited. */
  name: string;
  url: string;
  league: LeagueId;
  /** What people call it in a flag or a file's name, compacted. */
  aliases: readonly string[];
  /** It calls 2023-24 "2024", so a bare year settles nothing. */
  namesSeasonByEnd?: true;
}

export const MONEYPUCK: PeerSource = {
  name: "MoneyPuck.com",
  url: "https://moneypuck.com",
  league: "nhl",
  aliases: ["moneypuck", "moneypuckcom"],
};

export const NATURAL_STAT_TRICK: PeerSource = {
  name: "Natural Stat Trick",
  url: "https://www.naturalstattrick.com",
  league: "nhl",
  aliases: ["naturalstattrick", "nst"],
};

export const KNOWN_SOURCES: readonly PeerSource[] = [
  MONEYPUCK,
  NATURAL_STAT_TRICK,
  {
    name: "Hockey-Reference",
    url: "https://www.hockey-reference.com",
    league: "nhl",
    aliases: ["hockeyreference", "hockeyreferencecom"],
    namesSeasonByEnd: true,
  },
  {
    name: "HockeyStats.com",
    url: "https://hockeystats.com",
    league: "nhl",
    aliases: ["hockeystats", "hockeystatscom"],
  },
  {
    name: "Evolving-Hockey",
    url: "https://evolving-hockey.com",
    league: "nhl",
    aliases: ["evolvinghockey", "evolvinghockeycom", "eh"],
  },
];

export function findSource(text: string): PeerSource | undefined {
  const alias = compact(text);
  return KNOWN_SOURCES.find(({ aliases }) => aliases.includes(alias));
}
