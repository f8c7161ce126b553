/** The four values of a shot. They differ only in whose talent is added before the sigmoid. */
export const VARIANTS = ["unadjusted", "shooter_adj", "goalie_adj", "fully_adj"] as const;
export type Variant = (typeof VARIANTS)[number];

/** The variant of game, team, on-ice and goalie figures, unless a reader picks another. */
export const HEADLINE_VARIANT: Variant = "shooter_adj";

/** Each is named for what it allows for, in words that stand alone in a menu. */
export const VARIANT_LABELS: Record<Variant, string> = {
  unadjusted: "Shot quality only",
  shooter_adj: "Adjusted for the shooter",
  goalie_adj: "Adjusted for the goalie",
  fully_adj: "Adjusted for shooter and goalie",
};
