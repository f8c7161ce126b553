import { randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import { OperatorError } from "#workers/runtime/operator-error.ts";
import type { ClusterLayout } from "./layout.ts";

export const OWNER_ROLE = "slotline";
export const SITE_ROLE = "slotline_site";
export const DATABASE = "slotline";

const schema = z.object({
  version: z.literal(1),
  /** The last port used. It is kept when free, so that running processes find the server again. */
  port: z.int(),
  ownerPassword: z.hex(),
  sitePassword: z.hex(),
});

export type Access = z.infer<typeof schema>;

export function newAccess(port: number): Access {
  const password = () => randomBytes(24).toString("hex");
  return { version: 1, port, ownerPassword: password(), sitePassword: password() };
}

export function readAccess(layout: ClusterLayout): Access {
  try {
    return schema.parse(JSON.parse(readFileSync(layout.access, "utf8")));
  } catch (error) {
    if (existsSync(layout.access) && error instanceof Error && "syscall" in error) throw error;
    throw new OperatorError(
      `the database's passwords in ${layout.access} are missing or damaged. ` +
        `Delete ${layout.folder} and start again: the database is rebuilt from the archive.`,
    );
  }
}

export function writeAccess(layout: ClusterLayout, access: Access): void {
  writeFileAtomic.sync(layout.access, `${JSON.stringify(access, null, 2)}\n`, { mode: 0o600 });
}

export function ownerUrl({ ownerPassword, port }: Access, database = DATABASE): string {
  return `postgres://${OWNER_ROLE}:${ownerPassword}@127.0.0.1:${port}/${database}?sslmode=disable`;
}

export function siteUrl({ sitePassword, port }: Access): string {
  return `postgres://${SITE_ROLE}:${sitePassword}@127.0.0.1:${port}/${DATABASE}?sslmode=disable`;
}
