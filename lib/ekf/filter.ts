import { dayNumber } from "#lib/hockey/days.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { isModelled } from "#lib/xg/shot-columns.ts";
import type { Shots } from "#lib/xg/shots.ts";
import { monthOf } from "./centring.ts";
import { observe, widen } from "./posterior.ts";
import { type FilterSettings, ROLES, type Role } from "./settings.ts";
import { type FilterState, ROLE_SIGN, talentOf } from "./state.ts";
import { addGame, type Usage, usageEffect } from "./usage.ts";
import type { LogitTerms } from "./variants.ts";

export interface FilterGame {
  shots: Pick<
    Shots,
    | "length"
    | "kind"
    | "goal"
    | "shooterId"
    | "goalieId"
    | "shooterIsDefence"
    | "ownSkaters"
    | "opposingSkaters"
  >;
  baseLogit: Float64Array;
  /** By player id. A player without one does not age. */
  birthDates?: ReadonlyMap<number, string | null>;
}

export interface FilterDay {
  date: string;
  games: readonly FilterGame[];
  /** The league's first day of puck tracking. */
  trackingStart: string | null;
  /** Off, every player counts as average and only the environment learns. */
  talent: boolean;
}

/** walk + boost · exp(−days / τ) from the first day of puck tracking, and the walk alone before it. */
export function walkVariance(
  settings: FilterSettings,
  role: Role,
  { date, trackingStart }: Pick<FilterDay, "date" | "trackingStart">,
): number {
  const { walkVariance: usual, trackingBoost } = settings[role];
  if (trackingStart === null || date < trackingStart) return usual;
  const days = dayNumber(date) - dayNumber(trackingStart);
  return usual + trackingBoost * Math.exp(-days / settings.boostDays);
}

/** After a game, moves each of its shooters by the change in what their usage suggests. */
function learnUsage(state: FilterState, settings: FilterSettings, shots: FilterGame["shots"]): void {
  const byShooter = new Map<number, Omit<Usage, "games">>();
  shots.shooterId.forEach((playerId, row) => {
    if (playerId === 0 || !isModelled(shots, row)) return;
    const earlier = byShooter.get(playerId)?.powerPlayAttempts ?? 0;
    byShooter.set(playerId, {
      powerPlayAttempts: earlier + Number(shots.ownSkaters[row] > shots.opposingSkaters[row]),
      playsDefence: shots.shooterIsDefence[row] === 1,
    });
  });
  for (const [playerId, game] of byShooter) {
    const player = state.players.shooter[playerId];
    const usage = addGame(player.usage, game);
    player.mean += usageEffect(usage, settings.usage) - usageEffect(player.usage, settings.usage);
    player.usage = usage;
  }
}

/**
 * Reads each shot's terms and only then learns from its outcome. Players learn shot by shot. A day's games overlap,
 * so all of them read the morning's environment, which learns from the whole day at its end.
 */
export function filterDay(state: FilterState, settings: FilterSettings, day: FilterDay): LogitTerms[] {
  const walk = {
    shooter: walkVariance(settings, "shooter", day),
    goalie: walkVariance(settings, "goalie", day),
  };
  const month = monthOf(day.date);
  const environment = state.environment.mean;
  const evidence = { residual: 0, information: 0, shots: 0 };
  const known = (role: Role, playerId: number) =>
    day.talent && playerId !== 0 ? talentOf(state, settings, role, playerId) : null;

  const terms = day.games.map(({ shots, baseLogit, birthDates }) => {
    const read: LogitTerms = {
      baseLogit,
      environment: new Float64Array(shots.length),
      shooterTalent: new Float64Array(shots.length),
      goalieTalent: new Float64Array(shots.length),
    };
    for (let row = 0; row < shots.length; row++) {
      if (!isModelled(shots, row)) continue;
      const ids = { shooter: shots.shooterId[row], goalie: shots.goalieId[row] };
      const players = { shooter: known("shooter", ids.shooter), goalie: known("goalie", ids.goalie) };
      read.environment[row] = environment;
      read.shooterTalent[row] = players.shooter?.mean ?? 0;
      read.goalieTalent[row] = players.goalie?.mean ?? 0;

      const chance = sigmoid(baseLogit[row] + environment);
      const logit = baseLogit[row] + environment + read.shooterTalent[row] - read.goalieTalent[row];
      const p = sigmoid(logit);
      const residual = shots.goal[row] - p;
      const information = p * (1 - p);

      for (const role of ROLES) {
        const player = players[role];
        if (!player) continue;
        player.tally.goals += shots.goal[row];
        player.tally.expected += sigmoid(logit - ROLE_SIGN[role] * player.moved);
        player.moved += observe(player, ROLE_SIGN[role] * residual, information);
        widen(player, walk[role], settings.maxVariance);
        player.chances[month] = (player.chances[month] ?? 0) + chance;
        player.birthDate ??= birthDates?.get(ids[role]) ?? null;
      }
      evidence.residual += residual;
      evidence.information += information;
      evidence.shots += 1;
    }
    if (day.talent) learnUsage(state, settings, shots);
    return read;
  });

  observe(state.environment, evidence.residual, evidence.information);
  widen(state.environment, evidence.shots * settings.environment.walkVariance, settings.maxVariance);
  return terms;
}
