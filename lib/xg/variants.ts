/** The four values of a shot. They differ only in whose talent is added before the sigmoid. */
export const VARIANTS = ["unadjusted", "shooter_adj", "goalie_adj", "fully_adj"] as const;
export type Variant = (typeof VARIANTS)[number];

/** The variant of game, team, on-ice and goalie figures, unless a reader picks another. */
export const HEADLINE_VARIANT: Variant = "shooter_adj";

/** Readers choose a variant by the question it answers. */
export const VARIANT_QUESTIONS: Record<Variant, string> = {
  unadjusted: "How good were the chances?",
  shooter_adj: "With these shooters?",
  goalie_adj: "Against these goalies?",
  fully_adj: "With these shooters and goalies?",
};
