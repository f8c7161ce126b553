import { gunzipSync, gzipSync } from "node:zlib";

/** JSON for a `bytea` column. Unlike `jsonb` it keeps key order, and is far quicker to store. */
export function packJson(value: unknown): Buffer {
  return gzipSync(JSON.stringify(value), { level: 1 });
}

export function unpackJson<T>(bytes: Uint8Array): T {
  return JSON.parse(gunzipSync(bytes, { chunkSize: 1 << 17 }).toString());
}
