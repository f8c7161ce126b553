// What the pages of a player and of a team have in common.
import type { ReactNode } from "react";
import { Controls } from "#components/controls/controls.tsx";
import {
  GAME_TYPE_LABELS,
  optionsOf,
  SeasonSelect,
  StrengthSelect,
} from "#components/controls/hockey-selects.tsx";
import { MoreFilters } from "#components/controls/more-filters.tsx";
import { WhichGames, WhichPlay, WhichPlayers } from "#components/controls/split-controls.tsx";
import { UrlSelect } from "#components/controls/url-select.tsx";
import { filterParams, type PlayerSplits } from "#lib/boards/filters.ts";
import { type Appearance, narrowingOf, type ProfileFilters } from "#lib/boards/profile.ts";
import { describeGames, TYPE_WORDS } from "#lib/boards/scope-words.ts";
import { GAME_TYPES } from "#lib/hockey/game.ts";
import { parseSeason, type Season, seasonLabel } from "#lib/hockey/season.ts";
import { STRENGTHS } from "#lib/hockey/strength.ts";
import type { QueryReader } from "./query-reader.ts";

export const TYPE_CHOICES = { ...GAME_TYPE_LABELS, all: "Both" };

export interface Profile {
  filters: ProfileFilters;
  seasons: Season[];
  /** The kinds of game played that season. */
  types: ProfileFilters["type"][];
  /** In the chosen games, the latest last. */
  teamIds: number[];
  /** Which of a player's seasons are on offer, or which of a team's players are listed. */
  who: PlayerSplits;
  opponents: { abbrev: string; name: string }[];
}

/** Settles the URL on games that were really played, so that no choice leads to an empty page. */
export function readSeasonPlayed(
  read: QueryReader,
  appearances: readonly Appearance[],
  usual?: Season,
): Omit<Profile, "who" | "opponents"> {
  const seasons = [...new Set(appearances.map(({ season }) => season))];
  // A link from a table of several seasons opens on the last of them that was played.
  const last = parseSeason(read.query.through ?? "") ?? usual ?? Number.POSITIVE_INFINITY;
  const byThen = seasons.filter((each) => each <= last);
  const season = read.season(seasons, Math.max(...(byThen.length > 0 ? byThen : seasons)));
  const thatSeason = appearances.filter((each) => each.season === season);
  const played = GAME_TYPES.filter((type) => thatSeason.some((each) => each.type === type));
  const types = played.length > 1 ? [...played, "all" as const] : played;
  const asked = read.choice("type", [...GAME_TYPES, "all"], types[0]);
  const type = types.find((each) => each === asked) ?? types[0];
  if (asked !== type && asked !== "all") {
    read.notices.add(
      `There are no games here for the ${seasonLabel(season)} ${TYPE_WORDS[asked]}, so this page shows the ${TYPE_WORDS[type]}.`,
    );
  }
  const teamIds = thatSeason
    .filter((each) => type === "all" || each.type === type)
    .map(({ teamId }) => teamId);
  read.describe({ games: describeGames({ season, type }) });
  const strength = read.choice("strength", STRENGTHS, "all");
  return { filters: { season, type, strength }, seasons, types, teamIds: [...new Set(teamIds)] };
}

export function ProfileControls({
  profile: { filters, seasons, types, who, opponents },
  children,
}: {
  profile: Profile;
  children?: ReactNode;
}) {
  const options = optionsOf(TYPE_CHOICES).filter(({ value }) => types.some((type) => type === value));
  const { season, type, strength } = filters;
  const inUse = filterParams({ ...narrowingOf(filters), ...who }).size;
  return (
    <>
      <Controls>
        <SeasonSelect seasons={seasons} value={filters.season} clears={["log-page", "from"]} />
        <UrlSelect name="type" label="Games" value={filters.type} options={options} clears={["log-page"]} />
        <StrengthSelect value={filters.strength} />
        {children}
      </Controls>
      <MoreFilters
        inUse={inUse}
        resetHref={inUse > 0 ? `?${filterParams({ season, type, strength })}` : undefined}
      >
        <Controls>
          <WhichGames filters={filters} teams={opponents} />
        </Controls>
        <Controls>
          <WhichPlay filters={filters} />
          <WhichPlayers filters={who} />
        </Controls>
      </MoreFilters>
    </>
  );
}
