import { prepare } from "../bin/prepare.js";

await prepare({ dev: true });
await import(process.argv.includes("--package") ? "./try-package.ts" : "./run-tests.ts");
