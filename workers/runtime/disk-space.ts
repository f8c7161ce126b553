import { statfsSync } from "node:fs";
import { OperatorError } from "./operator-error.ts";

export const MEGABYTE = 2 ** 20;

/** What a job leaves free, since Postgres shuts down when it cannot write its log. */
export const FREE_MEGABYTES = 200;

export function freeMegabytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return Math.floor((bavail * bsize) / MEGABYTE);
}

export function assertRoomToWork(home: string): void {
  const free = freeMegabytes(home);
  if (free >= FREE_MEGABYTES) return;
  throw new OperatorError(
    `the disk that holds ${home} is nearly full: ${free} MB free, and work stops below ${FREE_MEGABYTES} MB. ` +
      "What is published is unchanged. Free some space and run it again.",
  );
}
