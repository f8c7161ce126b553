// A thread does not inherit its parent's TypeScript loader.
import { workerData } from "node:worker_threads";
import { register } from "tsx/esm/api";

register({ tsconfig: false });
const { serve } = await import("./crew.ts");
serve(workerData);
