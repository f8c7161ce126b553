// What the pages of a player and of a team have in common.
import type { ReactNode } from "react";
import { TYPE_WORDS } from "#components/board/board-words.ts";
import { Controls } from "#components/controls/controls.tsx";
import {
  GAME_TYPE_LABELS,
  optionsOf,
  SeasonSelect,
  StrengthSelect,
} from "#components/controls/hockey-selects.tsx";
import { UrlSelect } from "#components/controls/url-select.tsx";
import type { Appearance, ProfileFilters } from "#lib/boards/profile.ts";
import { GAME_TYPES } from "#lib/hockey/game.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import { STRENGTH_LABELS, STRENGTHS } from "#lib/hockey/strength.ts";
import { type Query, readChoice, readSeason } from "./query.ts";

export const TYPE_CHOICES = { ...GAME_TYPE_LABELS, all: "Both" };

export interface Profile {
  filters: ProfileFilters;
  seasons: Season[];
  /** The kinds of game played that season. */
  types: ProfileFilters["type"][];
  /** In the chosen games, the latest last. */
  teamIds: number[];
}

/** Settles the URL on games that were really played, so that no choice leads to an empty page. */
export function readProfile(query: Query, appearances: readonly Appearance[], usual?: Season): Profile {
  const seasons = [...new Set(appearances.map(({ season }) => season))];
  const season = readSeason(query.season ?? usual?.toString(), seasons);
  const thatSeason = appearances.filter((each) => each.season === season);
  const played = GAME_TYPES.filter((type) => thatSeason.some((each) => each.type === type));
  const types = played.length > 1 ? [...played, "all" as const] : played;
  const type = readChoice(query.type, types, types[0]);
  const teamIds = thatSeason
    .filter((each) => type === "all" || each.type === type)
    .map(({ teamId }) => teamId);
  const strength = readChoice(query.strength, STRENGTHS, "all");
  return { filters: { season, type, strength }, seasons, types, teamIds: [...new Set(teamIds)] };
}

/** `2023-24 regular season, 5 on 5`. */
export function describeGames({
  season,
  type,
  strength,
}: Omit<ProfileFilters, "season"> & { season: Season | "all" }): string {
  const when = season === "all" ? (type === "playoffs" ? "Every season's" : "Every") : seasonLabel(season);
  return `${when} ${TYPE_WORDS[type]}, ${STRENGTH_LABELS[strength].toLowerCase()}`;
}

export function ProfileControls({
  profile: { filters, seasons, types },
  children,
}: {
  profile: Profile;
  children?: ReactNode;
}) {
  const options = optionsOf(TYPE_CHOICES).filter(({ value }) => types.some((type) => type === value));
  return (
    <Controls>
      <SeasonSelect seasons={seasons} value={filters.season} clears={["log-page"]} />
      <UrlSelect name="type" label="Games" value={filters.type} options={options} clears={["log-page"]} />
      <StrengthSelect value={filters.strength} />
      {children}
    </Controls>
  );
}
