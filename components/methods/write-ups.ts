export interface WriteUp {
  /** Below `/{league}/methods`. */
  path: string;
  group: string;
  title: string;
  /** In a list. */
  label: string;
  lede: string;
  /** Not offered for a league that has no shifts. */
  needsShifts?: boolean;
}

const [START, MODEL, TIME, OTHERS, RATINGS] = [
  "Start here",
  "Valuing a chance",
  "Talent and time",
  "Rivals and limits",
  "Built on xG",
];

/** In reading order. */
export const WRITE_UPS = [
  {
    path: "what-is-xg",
    group: START,
    label: "What is xG?",
    title: "What is xG?",
    lede: "Expected goals in three minutes, with no maths.",
  },
  {
    path: "chain",
    group: START,
    label: "One shot, four values",
    title: "One shot, four values",
    lede: "How a line of play-by-play becomes expected goals, and the rule that keeps the result out of it.",
  },
  {
    path: "features",
    group: MODEL,
    label: "Features",
    title: "What the model knows about a shot",
    lede: "Every input, how it is measured, and the ones we refuse to use.",
  },
  {
    path: "surface",
    group: MODEL,
    label: "Danger surface",
    title: "Where the danger is",
    lede: "Drag a shot around the attacking zone and read what the model would give it.",
  },
  {
    path: "coefficients",
    group: MODEL,
    label: "Coefficients and trees",
    title: "Inside the latest fit",
    lede: "How much each thing about a shot counts, in the model as it stands today.",
  },
  {
    path: "ablation",
    group: MODEL,
    label: "Ablation",
    title: "What each input is worth",
    lede: "Take one kind of information away, and see how much worse the model does on later games.",
  },
  {
    path: "rinks",
    group: MODEL,
    label: "Rink adjustment",
    title: "Correcting for the arena",
    lede: "Scorers disagree about where a shot was taken. How far, and how much of it the rink map removes.",
  },
  {
    path: "filter",
    group: TIME,
    label: "Talent filter",
    title: "Learning who can shoot and who can save",
    lede: "A running estimate of every shooter and goalie, revised after each shot.",
  },
  {
    path: "ageing",
    group: TIME,
    label: "Ageing and next season",
    title: "Ageing, and the test of next season",
    lede: "What another year does to a player's rating, and how much of it shows up in the following year's goals.",
  },
  {
    path: "environment",
    group: TIME,
    label: "Environment",
    title: "The scoring environment",
    lede: "When the whole league scores more, no player should get the credit.",
  },
  {
    path: "refits",
    group: TIME,
    label: "Refit policy",
    title: "When the model is fitted again",
    lede: "The schedule, every fit so far, and what makes a published number change.",
  },
  {
    path: "rivals",
    group: OTHERS,
    label: "Rival models",
    title: "Other ways to value a shot",
    lede: "Published methods, rebuilt and run on the same shots, beside what their authors found.",
  },
  {
    path: "counting",
    group: OTHERS,
    label: "Counting models",
    title: "Eight models you could build by hand",
    lede: "Sort shots into groups and count the goals. Small enough to print whole.",
  },
  {
    path: "limitations",
    group: OTHERS,
    label: "Limitations",
    title: "Where the model falls short",
    lede: "What it gets wrong on these games, and what it cannot see at all.",
  },
  {
    path: "war",
    group: RATINGS,
    label: "WAR",
    title: "Wins above replacement",
    lede: "One number for what a skater or a goalie was worth: its parts, its margin and its limits.",
  },
  {
    path: "rapm",
    group: RATINGS,
    label: "RAPM",
    title: "RAPM",
    lede: "How a skater's own impact is separated from everyone else's, and how sure we can be of it.",
    needsShifts: true,
  },
  {
    path: "net-rating",
    group: RATINGS,
    label: "Net Rating",
    title: "Net Rating",
    lede: "A skater's season as goals above average, in five parts.",
    needsShifts: true,
  },
  {
    path: "shift-performance",
    group: RATINGS,
    label: "Shift performance",
    title: "Shift performance",
    lede: "Every shift against a forecast for shifts like it, in expected goals and in wins.",
    needsShifts: true,
  },
  {
    path: "projections",
    group: RATINGS,
    label: "Projections",
    title: "Projections",
    lede: "How a player's next season is worked out from the last few, and how wide the margin is.",
  },
  {
    path: "game-odds",
    group: RATINGS,
    label: "Team strength and odds",
    title: "Team strength and odds",
    lede: "How teams are rated, and how the ratings become the odds of a game and of a season.",
  },
  {
    path: "win-probability",
    group: RATINGS,
    label: "Win probability",
    title: "Win probability",
    lede: "Each team's chance of winning at every second, learned from earlier games.",
  },
] as const satisfies readonly WriteUp[];

export type WriteUpPath = (typeof WRITE_UPS)[number]["path"];

export function offeredWriteUps(hasShifts: boolean): WriteUp[] {
  return WRITE_UPS.filter((one: WriteUp) => hasShifts || !one.needsShifts);
}

export function writeUpAt(path: WriteUpPath): WriteUp {
  return WRITE_UPS.filter((one) => one.path === path)[0];
}
