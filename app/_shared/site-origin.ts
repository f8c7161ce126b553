import { headers } from "next/headers";

/** The address that the reader came by, if the request gives one that can be used. */
export async function siteOrigin(): Promise<URL | undefined> {
  const request = await headers();
  const forwarded = (part: string) => request.get(`x-forwarded-${part}`)?.split(",")[0].trim();
  const origin = `${forwarded("proto") === "https" ? "https" : "http"}://${forwarded("host") ?? request.get("host")}`;
  return URL.canParse(origin) ? new URL(origin) : undefined;
}
