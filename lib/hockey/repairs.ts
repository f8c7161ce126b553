/** Each fault in a feed that the import puts right, as `Game.repairs` counts it. */
const REPAIR_LABELS = {
  out_of_order: "Events logged out of order, put back by the clock",
  duplicate_event: "Events listed twice, counted once",
  bad_clock: "Events with an impossible time, given the previous event's",
  direction: "Events recorded toward the wrong end, turned around",
  mirrored_tip: "Tips and wraparounds recorded at the shooter's own net, moved to the other",
  off_rink: "Locations outside the rink, left blank",
  situation_code: "Events with no usable strength, given the previous event's",
  shuffled_codes: "Games with strengths attached to the wrong events, rebuilt from penalties and shifts",
  goalie_in: "Events marked empty-net while a goalie was facing shots",
  empty_net: "Attempts at an empty net that were marked as facing a goalie",
  goalie_named: "Attempts naming no goalie or the wrong one, given the goalie in net",
  penalty_shot: "Penalty shots recorded as ordinary attempts",
  event_owner: "Attempts credited to the wrong team, given to the shooter's",
  unknown_player: "Mentions of a player who is not in the line-up, left blank",
  shot_type: "Attempts with no shot type, given the commonest",
  unknown_event: "Events of an unknown type, kept but not counted",
  goal_without_shot: "Goals missing from the list of shots, added to it",
  foreign_shift: "Shifts from another game, dropped",
  empty_shift: "Shifts of no length or at an impossible time, dropped",
  duplicate_shift: "Repeated or overlapping shifts, merged",
  shift_time: "Shifts with a blank or stuck time, mended from their length or the player's other shifts",
  goalie_shift: "Stretches in which a chart had the wrong goalie or none, taken from the events",
  crowded_shift: "Shifts that put too many skaters on, shortened",
  shift_gap: "Gaps of a few seconds at a change, closed",
  rolled_over: "Changes charted just before the goal that they followed, moved after it",
  goal_list: "Line-ups at a goal that differed from the goal's own list, corrected",
  incomplete_shifts: "Shift charts that stop early, treated as not yet available",
} as const;

export type RepairKind = keyof typeof REPAIR_LABELS;

/** A kind stored by another release shows under its own name. */
export function repairLabel(kind: string): string {
  const labels: Record<string, string> = REPAIR_LABELS;
  return labels[kind] ?? kind;
}

export function countRepair(repairs: Record<string, number>, kind: RepairKind, times = 1): void {
  repairs[kind] = (repairs[kind] ?? 0) + times;
}
