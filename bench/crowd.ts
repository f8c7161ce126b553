// Puts a crowd on a running site of your own. See docs/deployment.md.
import { Command } from "commander";
import { measureCrowd } from "./site/crowd.ts";
import { startReport } from "./site/report.ts";

const program = new Command("npx tsx bench/crowd.ts")
  .argument("[address]", "the site", "http://127.0.0.1:3000")
  .option("--seconds <n>", "how long each load lasts", Number, 5)
  .parse();
const { origin } = new URL(program.processedArgs[0]);
const [{ league }] = (await (await fetch(`${origin}/api/v1/leagues`)).json()).data;
await measureCrowd(origin, league, startReport(`A crowd on ${origin}/${league}`), program.opts().seconds);
