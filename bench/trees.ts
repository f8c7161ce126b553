// Times the tree trainer beside LightGBM, on the same rows, settings and cores.

import { execFileSync, spawnSync } from "node:child_process";
import { createReadStream, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { program } from "commander";
import { parse } from "csv-parse";
import { sum } from "d3-array";
import { logLoss } from "#lib/stats/log-loss.ts";
import { logit, sigmoid } from "#lib/stats/sigmoid.ts";
import { scoreForest } from "#lib/stats/trees/score.ts";
import { DEFAULT_FOREST_SETTINGS, type ForestSettings } from "#lib/stats/trees/settings.ts";
import { trainForest } from "#lib/stats/trees/train.ts";
import { FEATURE_COLUMNS } from "#lib/xg/shots.ts";

const TRAINING_SHARE = 0.8;
const PYTHON = process.env.LIGHTGBM_PYTHON ?? "python3";
const HOW_TO_GET_IT = `${PYTHON} cannot import lightgbm. Install it, and name its Python:
  micromamba create -y -p ./lightgbm -c conda-forge lightgbm
  export LIGHTGBM_PYTHON=$PWD/lightgbm/bin/python`;

program
  .argument("<csv>", "the output of `slotline export features`; the last fifth is held out")
  .option("--trees <count>", "trees to grow", "300")
  .option("--threads <counts...>", "thread counts to try", ["1", "2"])
  .parse();
const options = program.opts<{ trees: string; threads: string[] }>();
if (spawnSync(PYTHON, ["-c", "import lightgbm"]).status !== 0) program.error(HOW_TO_GET_IT);

const { names, labels, columns } = await readTable(program.args[0]);
const cut = Math.floor(labels.length * TRAINING_SHARE);
const base: ForestSettings = {
  ...DEFAULT_FOREST_SETTINGS,
  trees: Number(options.trees),
  maxLeaves: 31,
  maxDepth: 8,
  minLeafWeight: 20,
  categorical: names.flatMap((name, column) => (name.endsWith("Type") ? [column] : [])),
};

const folder = mkdtempSync(join(tmpdir(), "slotline-trees-"));
try {
  const table = join(folder, "table.f32");
  writeFileSync(table, Buffer.concat([labels, ...columns].map((column) => Buffer.from(column.buffer))));
  console.log(
    `${cut} training rows, ${labels.length - cut} held out, ${names.length} features, ${base.trees} trees`,
  );
  const results = options.threads.map(Number).flatMap((threads) => {
    const settings = { ...base, threads };
    const theirs = runLightGbm(table, settings);
    return [theirs, runOurs(settings)].map(({ name, seconds, cpuSeconds, probabilities }) => ({
      trainer: name,
      threads,
      seconds: Number(seconds.toFixed(2)),
      "CPU seconds": Number(cpuSeconds.toFixed(2)),
      "time vs LightGBM": Number((seconds / theirs.seconds).toFixed(2)),
      "held-out log loss": Number(logLoss(probabilities, labels.subarray(cut)).toFixed(5)),
    }));
  });
  console.table(results);
} finally {
  rmSync(folder, { recursive: true });
}

interface Run {
  name: string;
  /** Binning and training; reading the file is left out on both sides. */
  seconds: number;
  cpuSeconds: number;
  probabilities: ArrayLike<number>;
}

function runOurs(settings: ForestSettings): Run {
  // LightGBM starts from the labels' rate too.
  const start = logit(sum(labels.subarray(0, cut)) / cut);
  const training = {
    columns: columns.map((column) => column.subarray(0, cut)),
    labels: labels.subarray(0, cut),
    offsets: new Float64Array(cut).fill(start),
  };
  const [wall, cpu] = [performance.now(), process.cpuUsage()];
  const { forest } = trainForest(training, settings);
  const seconds = (performance.now() - wall) / 1000;
  const { user, system } = process.cpuUsage(cpu);
  const heldOut = columns.map((column) => column.subarray(cut));
  const probabilities = scoreForest(forest, heldOut).map((value) => sigmoid(start + value));
  return { name: "Slotline", seconds, cpuSeconds: (user + system) / 1e6, probabilities };
}

function runLightGbm(table: string, settings: ForestSettings): Run {
  const params = {
    objective: "binary",
    num_iterations: settings.trees,
    learning_rate: settings.learningRate,
    num_leaves: settings.maxLeaves,
    max_depth: settings.maxDepth,
    min_sum_hessian_in_leaf: settings.minLeafWeight,
    lambda_l2: settings.l2,
    max_bin: settings.maxBins,
    num_threads: settings.threads,
    // Limits that our trainer does not have.
    min_data_in_leaf: 0,
    min_data_per_group: 1,
    cat_l2: 0,
    verbosity: -1,
  };
  const job = { table, rows: labels.length, trainingRows: cut, categorical: settings.categorical, params };
  const script = fileURLToPath(new URL("trees-peer.py", import.meta.url));
  const reply = JSON.parse(
    execFileSync(PYTHON, [script, JSON.stringify(job)], { maxBuffer: 2 ** 28 }).toString(),
  );
  return { ...reply, name: `LightGBM ${reply.version}` };
}

async function readTable(path: string) {
  const plain = (name: string) => name.replaceAll("_", "").toLowerCase();
  let wanted: { name: string; at: number; values: number[] }[] | undefined;
  for await (const record of createReadStream(path).pipe(parse({ bom: true })) as AsyncIterable<string[]>) {
    if (wanted) for (const { at, values } of wanted) values.push(Number.parseFloat(record[at]));
    else {
      wanted = ["goal", ...FEATURE_COLUMNS]
        .map((name) => ({ name, at: record.map(plain).indexOf(plain(name)), values: [] }))
        .filter(({ at }) => at >= 0);
    }
  }
  if (wanted?.[0]?.name !== "goal") return program.error(`${path} has no goal column.`);
  const [labels, ...columns] = wanted.map(({ values }) => Float32Array.from(values));
  return { names: wanted.slice(1).map(({ name }) => name), labels, columns };
}
