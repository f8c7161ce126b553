// A thread does not inherit its parent's TypeScript loader.
import { workerData } from "node:worker_threads";
import { register } from "tsx/esm/api";

register({ tsconfig: false });
const { runThread } = await import("./thread-pool.ts");
runThread(workerData);
