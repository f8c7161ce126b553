import { COLORS } from "#components/charts/colors.ts";

/** One colour for each side, on every chart that sets us beside a peer. */
export const OURS = { label: "Slotline", color: COLORS.high };
export const PEER_COLOR = COLORS.low;
