import type { PublishedArtifact } from "./published.ts";
import type { TreeInput } from "./shot-trees.ts";

/** What readers call each of the trees' inputs. */
export const INPUT_LABELS: Record<TreeInput, string> = {
  x: "Place along the rink",
  y: "Place across the rink",
  distance: "Distance",
  angle: "Angle",
  shotType: "Shot type",
  ownSkaters: "Own skaters",
  opposingSkaters: "Opposing skaters",
  ownNetEmpty: "Own net empty",
  lead: "Lead",
  period: "Period",
  isHome: "Home side",
  isPlayoffs: "Playoffs",
  priorType: "Previous event: kind",
  priorSameSide: "Previous event: whose",
  priorX: "Previous event: place along the rink",
  priorY: "Previous event: place across the rink",
  priorDistance: "Previous event: distance from the shot",
  priorGap: "Previous event: time since",
  priorLateral: "Previous event: move across the ice",
  priorTurn: "Previous event: the goalie's turn",
  priorNetDistance: "Previous event: distance from the net",
  priorByShooter: "Previous event: the shooter's own",
  earlierType: "Event before last: kind",
  earlierSameSide: "Event before last: whose",
  earlierX: "Event before last: place along the rink",
  earlierGap: "Event before last: time since",
  attemptType: "Last attempt: saved, missed or blocked",
  attemptShotType: "Last attempt: shot type",
  attemptNetDistance: "Last attempt: distance from the net",
  attemptTurn: "Last attempt: the goalie's turn",
  attemptGap: "Last attempt: time since",
  attemptsInPlay: "Attempts since the faceoff",
  recentAttempts: "Attempts in the last 30 s",
  counterGap: "Time since the other side's attempt",
  zoneTime: "Time in the attacking zone",
  faceoffGap: "Faceoff: time since",
  faceoffX: "Faceoff: place",
  faceoffWon: "Faceoff: won",
  afterIcing: "Faceoff: after an icing",
  strengthGap: "Time at this strength",
  formerEdge: "Strength before this one",
  timeLeft: "Time left in the period",
  offWing: "Off wing",
  gloveSide: "Glove side",
  shootsLeft: "Shooter's hand",
  catchesLeft: "Goalie's catching hand",
  logisticLogit: "The logistic model's value",
};

export interface InputImportance {
  input: TreeInput;
  label: string;
  /** Of the loss that all the trees saved in training. */
  share: number;
}

/** What the trees lean on, most first. They fit only what the logistic model left, so distance ranks low. */
export function treeImportance({ seasonTrees, recentTrees }: PublishedArtifact): InputImportance[] {
  const gains = new Map<TreeInput, number>();
  for (const { inputs, forest } of [seasonTrees, recentTrees]) {
    for (const [at, input] of inputs.entries()) gains.set(input, (gains.get(input) ?? 0) + forest.gain[at]);
  }
  const total = [...gains.values()].reduce((sum, gain) => sum + gain, 0);
  return [...gains]
    .filter(([, gain]) => gain > 0)
    .map(([input, gain]) => ({ input, label: INPUT_LABELS[input], share: gain / total }))
    .sort((a, b) => b.share - a.share);
}
