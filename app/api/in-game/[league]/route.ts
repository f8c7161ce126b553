import { readId } from "#app/_shared/query.ts";
import { findLeague } from "#lib/hockey/leagues.ts";
import { Hub } from "../hub.ts";

export const dynamic = "force-dynamic";

const shared = globalThis as { slotlineHub?: Hub };

function siteHub(): Hub {
  shared.slotlineHub ??= new Hub(process.env.DATABASE_URL ?? "");
  return shared.slotlineHub;
}

function refuse(status: number, error: string): Response {
  const headers = { "Cache-Control": "no-store", ...(status === 503 && { "Retry-After": "30" }) };
  return Response.json({ error }, { status, headers });
}

/** Server-sent events: a league's scoreboard or, with `?game=`, one game. */
export async function GET(request: Request, { params }: { params: Promise<{ league: string }> }) {
  const league = findLeague((await params).league);
  if (!league) return refuse(404, "There is no such league.");
  const game = new URL(request.url).searchParams.get("game");
  const gameId = game === null ? null : readId(game);
  if (game !== null && gameId === null) return refuse(400, "game must be a game's id.");

  const stream = await siteHub()
    .open(league.id, gameId)
    .catch(() => undefined);
  if (stream === undefined) return refuse(503, "The database is not answering.");
  if (stream === null) return refuse(503, "Too many readers are following games.");
  // A stream that nobody reads is never cancelled, and would keep its place.
  const isUnread = request.method === "HEAD" || request.signal.aborted;
  if (isUnread) await stream.cancel();
  return new Response(isUnread ? null : stream, {
    headers: {
      "Content-Type": "text/event-stream",
      // Compression, and a proxy's buffer, would hold events back.
      "Cache-Control": "no-store, no-transform",
      "X-Accel-Buffering": "no",
    },
  });
}
