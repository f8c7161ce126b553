import type { Rate } from "#lib/boards/catalogue.ts";
import type { GameType } from "#lib/hockey/game.ts";
import { type Season, seasonLabel } from "#lib/hockey/season.ts";
import { STRENGTH_LABELS, STRENGTHS, type Strength } from "#lib/hockey/strength.ts";
import { HEADLINE_VARIANT, VARIANT_LABELS, type Variant } from "#lib/xg/variants.ts";
import { type Option, UrlSelect } from "./url-select.tsx";

export const GAME_TYPE_LABELS: Record<GameType, string> = { regular: "Regular season", playoffs: "Playoffs" };
export const RATE_LABELS: Record<Rate, string> = { totals: "Totals", per60: "Per 60 minutes" };

export function optionsOf(labels: Record<string, string>): Option[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

/** Newest first. */
export function seasonOptions(seasons: readonly Season[]): Option[] {
  return seasons
    .toSorted((a, b) => b - a)
    .map((season) => ({ value: seasonLabel(season), label: seasonLabel(season) }));
}

interface SeasonProps {
  seasons: readonly Season[];
  /** Null is every season, offered as `?season=all` when `all` gives it a label. */
  value: Season | null;
  all?: string;
  clears?: readonly string[];
}

export function SeasonSelect({ seasons, value, all, clears }: SeasonProps) {
  const options = [...(all ? [{ value: "all", label: all }] : []), ...seasonOptions(seasons)];
  const chosen = value === null ? "all" : seasonLabel(value);
  return <UrlSelect name="season" label="Season" value={chosen} options={options} clears={clears} />;
}

/** Stretches one season into a range: on to a later season, or back to an earlier one. */
export function ThroughSelect({
  seasons,
  season,
  through,
}: {
  seasons: readonly Season[];
  season: Season;
  through: Season;
}) {
  const earlier = seasonOptions(seasons.filter((each) => each < season)).map(({ value }) => ({
    value,
    label: `Back to ${value}`,
    changes: { season: value, through: seasonLabel(through) },
  }));
  return (
    <UrlSelect
      name="through"
      label="Through"
      keeps={{ season: seasonLabel(season) }}
      value={through === season ? "" : seasonLabel(through)}
      options={[
        { value: "", label: "One season" },
        ...seasonOptions(seasons.filter((each) => each > season)),
        ...earlier,
      ]}
    />
  );
}

interface StrengthProps {
  value: Strength;
  strengths?: readonly Strength[];
  clears?: readonly string[];
}

export function StrengthSelect({ strengths = STRENGTHS, ...param }: StrengthProps) {
  const options = strengths.map((strength) => ({ value: strength, label: STRENGTH_LABELS[strength] }));
  return <UrlSelect name="strength" label="Strength" options={options} {...param} />;
}

interface TeamProps {
  teams: readonly { abbrev: string; name: string }[];
  value: string | undefined;
  name?: string;
  label?: string;
}

export function TeamSelect({ teams, value = "", name = "team", label = "Team" }: TeamProps) {
  const options = [
    { value: "", label: "All teams" },
    ...teams.map(({ abbrev, name }) => ({ value: abbrev, label: name })),
  ];
  // A team can be asked for in a season that it did not play.
  if (!options.some((option) => option.value === value)) options.push({ value, label: value });
  return <UrlSelect name={name} label={label} value={value} options={options} />;
}

/** With `optional`, no choice leaves each figure in its own default variant. */
export function VariantSelect({ value, optional }: { value: Variant | undefined; optional?: boolean }) {
  const options = optionsOf({ ...(optional && { "": "Recommended for each figure" }), ...VARIANT_LABELS });
  return (
    <UrlSelect
      name="variant"
      label="Expected goals"
      value={value ?? (optional ? "" : HEADLINE_VARIANT)}
      options={options}
      wide
    />
  );
}
