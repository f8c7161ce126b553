import { seasonLabel } from "#lib/hockey/season.ts";
import { Needs, type Study } from "../study.ts";
import { estimateFields } from "../words.ts";
import { compareFile, type ShotComparison } from "./compare-shots.ts";
import type { PowerPlayEvidence } from "./power-play.ts";
import { filesFinding } from "./words.ts";

export interface PeerShotReport {
  comparisons: ShotComparison[];
  powerPlay: PowerPlayEvidence[];
}

export const peerShotStudy: Study<PeerShotReport> = {
  id: "peers",
  title: "Other sites: shot by shot",
  version: 2,
  reads: ["peers"],
  async run(inputs) {
    const seasons = await inputs.eachSeason(async (season) => {
      const results = [];
      for (const table of await inputs.peers(season)) {
        if (table.kind === "shots") results.push(await compareFile(inputs, table));
      }
      return results;
    });
    const files = seasons.flat();
    if (files.length === 0)
      return new Needs(
        "another site's value for each shot, such as MoneyPuck's shot file, for a season that is loaded",
      );
    return {
      comparisons: files.map(({ comparison }) => comparison),
      powerPlay: files.flatMap(({ powerPlay }) => powerPlay),
    };
  },
  tables: ({ comparisons, powerPlay }) => ({
    scores: comparisons.flatMap(({ source, season, states }) =>
      states.flatMap(({ state, shots, goals, models }) =>
        models.map(({ id, xg, auc, logLoss, brier, calibrationError, difference }) => ({
          ...{ peer: source, season: seasonLabel(season), strength: state, model: id, shots, goals, xg },
          ...{ auc, log_loss: logLoss, brier, calibration_error: calibrationError },
          ...estimateFields("auc_difference", difference.auc),
          ...estimateFields("log_loss_difference", difference.logLoss),
        })),
      ),
    ),
    power_play: powerPlay.flatMap(({ source, season, even, advantage }) =>
      Object.entries({ "5v5": even, "5v4": advantage }).flatMap(([strength, { bands }]) =>
        bands.map(({ label, shots, goals, theirs, ours }) => ({
          ...{ peer: source, season: seasonLabel(season), strength, distance: label, shots, goals },
          ...{ peer_on_goals: theirs.goals, peer_on_others: theirs.others },
          ...{ ours_on_goals: ours.goals, ours_on_others: ours.others },
        })),
      ),
    ),
  }),
  finding: ({ comparisons }) => filesFinding(comparisons),
};
