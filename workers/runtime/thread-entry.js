// A worker thread does not inherit the TypeScript loader.
import { workerData } from "piscina";
import { register } from "tsx/esm/api";

register({ tsconfig: false });
const tasks = await import(workerData);
const { adviseOn, explainsItself } = await import("./exit.ts");

export default async ({ name, input }) => {
  try {
    return { result: await tasks[name](input) };
  } catch (error) {
    // An error loses its kind between threads, so one that explains itself is passed as its words.
    if (explainsItself(error)) return { refusal: adviseOn(error) };
    throw error;
  }
};
