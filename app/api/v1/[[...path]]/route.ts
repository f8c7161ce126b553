import { respond } from "../respond.ts";

export const dynamic = "force-dynamic";

export async function GET(request: Request, { params }: { params: Promise<{ path?: string[] }> }) {
  return respond(new URL(request.url), (await params).path ?? []);
}
