import { groups } from "d3-array";
import type { Impact, RapmFit } from "../rapm.ts";
import { posteriorOf, spreadAmong, talliesOf } from "./counted-skills.ts";
import type { Features } from "./features.ts";
import { type Evidence, REGRESSION_PARTS, REGRESSIONS, type Regression } from "./on-ice-priors.ts";
import { type Careers, COUNTED_SKILLS, fadedGames, priorOf, type Skill, type WarWeights } from "./prior.ts";

/** A skill as a share of `usual`: the league's xG per 60, or a position's count for each unit of exposure. */
export type SkillEstimate = Impact & { usual: number };
export type Skills = Map<number, Partial<Record<Skill, SkillEstimate>>>;

export type RapmFits = Record<Regression, Pick<RapmFit, "attack" | "defence">>;

/** Every player's skills in one season, by id. */
export function estimateSkills(evidence: Evidence, fits: RapmFits, weights: WarWeights): Skills {
  const { season, careers, players, features, leagueRates } = evidence;
  const skills: Skills = new Map(players.map(({ playerId }) => [playerId, {}]));
  const set = (playerId: number, skill: Skill, estimate: SkillEstimate) =>
    Object.assign(skills.get(playerId) ?? {}, { [skill]: estimate });
  const prior = (playerId: number, skill: Skill, own: Parameters<typeof priorOf>[1]) =>
    priorOf(skill, own, features.get(playerId) as Features, careers[playerId], season);

  const untimed = new Set(players.flatMap(({ playerId, box }) => (box.even.teamSeconds > 0 ? [] : playerId)));

  for (const skill of COUNTED_SKILLS) {
    const kinds = groups(talliesOf(skill, players), ({ playerId }) =>
      untimed.has(playerId) ? "untimed" : "timed",
    );
    for (const [kind, tallies] of kinds) {
      const own = weights[kind][skill];
      const cases = tallies.map((tally) => ({ ...tally, prior: prior(tally.playerId, skill, own) }));
      const spread = spreadAmong(skill, cases, own.spread);
      for (const one of cases)
        set(one.playerId, skill, { ...posteriorOf(skill, one, spread), usual: one.usual });
    }
  }
  for (const { playerId, role } of players) {
    if (role === "G") continue;
    for (const regression of REGRESSIONS) {
      REGRESSION_PARTS[regression].forEach((part, end) => {
        const usual = leagueRates[part];
        const own = weights.untimed[part];
        const fitted = fits[regression][end === 0 ? "attack" : "defence"].get(playerId);
        if (usual === 0) return;
        if (fitted)
          set(playerId, part, {
            estimate: fitted.estimate / usual,
            standardError: fitted.standardError / usual,
            usual,
          });
        else if (untimed.has(playerId))
          set(playerId, part, { estimate: prior(playerId, part, own), standardError: own.spread, usual });
      });
    }
  }
  return skills;
}

/** The careers that the next season starts from. */
export function careersAfter({ season, careers, players }: Evidence, skills: Skills): Careers {
  const after = { ...careers };
  for (const { playerId, box } of players) {
    const estimates = Object.entries(skills.get(playerId) ?? {});
    after[playerId] = {
      season,
      games: fadedGames(careers[playerId], season) + box.overall.games,
      skills: Object.fromEntries(estimates.map(([skill, { estimate }]) => [skill, estimate])),
    };
  }
  return after;
}
