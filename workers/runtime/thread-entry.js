// A worker thread does not inherit the TypeScript loader.
import { workerData } from "piscina";
import { register } from "tsx/esm/api";

register({ tsconfig: false });
const tasks = await import(workerData);

export default ({ name, input }) => tasks[name](input);
