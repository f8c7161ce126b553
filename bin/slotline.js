#!/usr/bin/env node
import { prepare } from "./prepare.js";

await prepare({ dev: false });
await import("../workers/cli.ts");
