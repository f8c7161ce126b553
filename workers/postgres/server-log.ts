import { existsSync, readFileSync, renameSync, statSync } from "node:fs";
import { OperatorError } from "#workers/runtime/operator-error.ts";
import type { ClusterLayout } from "./layout.ts";

const LARGEST_LOG = 5_000_000;

export function rotateLog({ log }: ClusterLayout): void {
  if (existsSync(log) && statSync(log).size > LARGEST_LOG) renameSync(log, `${log}.old`);
}

/** An error that quotes Postgres's last complaint. */
export function failureFromLog({ log }: ClusterLayout, what: string): OperatorError {
  const complaints = [...readFileSync(log, "utf8").matchAll(/(?:FATAL|PANIC|error): +(.*)/g)];
  return new OperatorError(`${what}: ${complaints.at(-1)?.[1] ?? "no reason given"} (see ${log}).`);
}
