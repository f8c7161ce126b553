import { prepare } from "../bin/prepare.js";

await prepare({ dev: true });
process.env.QUICK_TESTS = process.argv.includes("--full") ? "" : "1";
await import(process.argv.includes("--package") ? "./try-package.ts" : "./run-tests.ts");
