import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { ImageResponse } from "next/og";
import type { ReactNode } from "react";
import { isDatabaseAway } from "#lib/db/away.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { readLeague } from "#lib/db/read.ts";
import { formatDate } from "#lib/format/format.ts";
import { findLeague } from "#lib/hockey/leagues.ts";
import { QueryReader } from "./query-reader.ts";
import { SHARE_SIZE } from "./share-metadata.ts";

/** The light theme's colours. An image has no style sheet to read them from. */
export const INK = {
  paper: "#fdfcf9",
  wash: "#ece9e1",
  ink: "#181b1f",
  muted: "#5a6069",
  blue: "#125ea8",
  orange: "#bf4d0a",
};
export const SERIF = "source-serif-4-latin, source-serif-4-latin-ext";
const SANS = "inter-latin, inter-latin-ext";

/**
 * The renderer fetches a font or an emoji from the web for any character that it lacks. So text keeps to
 * the Latin letters that the fonts hold: any other loses its accents or, failing that, becomes a question mark.
 */
export function drawable(text: string): string {
  const foreign = /[^ -~\u00a0-\u00ac\u00ae-\u0148\u014a-\u017e–−’]/gu;
  return text
    .normalize()
    .replace(foreign, (letter) => letter.normalize("NFKD").replace(/\p{M}/gu, "").replace(foreign, "?"));
}

function loadFonts() {
  const faces = [
    ["inter", 400],
    ["source-serif-4", 600],
  ] as const;
  return Promise.all(
    faces.flatMap(([family, weight]) =>
      ["latin", "latin-ext"].map(async (subset) => {
        const file = `node_modules/@fontsource/${family}/files/${family}-${subset}-${weight}-normal.woff`;
        return {
          name: `${family}-${subset}`,
          weight,
          data: await readFile(join(/* turbopackIgnore: true */ process.cwd(), file)),
        };
      }),
    ),
  );
}

let fonts: ReturnType<typeof loadFonts> | undefined;

export interface ShareCard {
  eyebrow: string;
  title: string;
  lede: string;
  /** Under the words. */
  figures?: ReactNode;
  /** The right half. */
  graphic?: ReactNode;
}

export async function drawShareCard({ eyebrow, title, lede, figures, graphic }: ShareCard, source: string) {
  fonts ??= loadFonts();
  const column = { display: "flex", flexDirection: "column" } as const;
  return new ImageResponse(
    <div
      style={{
        ...column,
        ...SHARE_SIZE,
        padding: "52px 60px 40px",
        background: INK.paper,
        color: INK.ink,
        fontFamily: SANS,
      }}
    >
      <div style={{ display: "flex", flexGrow: 1, gap: 56 }}>
        <div style={{ ...column, width: 540, overflow: "hidden" }}>
          <div style={{ fontSize: 22, color: INK.muted }}>{drawable(eyebrow)}</div>
          <div
            style={{
              marginTop: 10,
              fontFamily: SERIF,
              fontSize: title.length > 70 ? 38 : title.length > 34 ? 50 : 62,
              lineHeight: 1.08,
            }}
          >
            {drawable(title)}
          </div>
          <div style={{ marginTop: 20, fontSize: 27, lineHeight: 1.35, color: INK.muted }}>
            {drawable(lede)}
          </div>
          <div style={{ display: "flex", marginTop: "auto", gap: 44 }}>{figures}</div>
        </div>
        <div style={{ ...column, width: 484, justifyContent: "center" }}>{graphic}</div>
      </div>
      <div
        style={{
          display: "flex",
          justifyContent: "space-between",
          alignItems: "center",
          marginTop: 28,
          paddingTop: 16,
          borderTop: `2px solid ${INK.ink}`,
        }}
      >
        <div style={{ fontFamily: SERIF, fontSize: 32 }}>Slotline</div>
        <div style={{ fontSize: 19, color: INK.muted }}>{drawable(source)}</div>
      </div>
    </div>,
    { ...SHARE_SIZE, fonts: await fonts, headers: { "Cache-Control": "public, max-age=3600" } },
  );
}

export function ShareFigure({
  label,
  value,
  color = INK.ink,
}: {
  label: string;
  value: string;
  color?: string;
}) {
  return (
    <div style={{ display: "flex", flexDirection: "column" }}>
      <div style={{ fontSize: 20, color: INK.muted }}>{drawable(label)}</div>
      <div style={{ fontFamily: SERIF, fontSize: 52, color }}>{drawable(value)}</div>
    </div>
  );
}

/** Makes the handler of a `share.png` route. `describe` gives undefined for an unknown id. */
export function shareRoute(
  describe: (view: LeagueView, id: string, read: QueryReader) => Promise<ShareCard | undefined>,
) {
  return async (request: Request, { params }: { params: Promise<{ league: string; id?: string }> }) => {
    const { league: leagueId, id = "" } = await params;
    const league = findLeague(leagueId);
    const read = new QueryReader(Object.fromEntries(new URL(request.url).searchParams));
    try {
      const found =
        league &&
        (await readLeague(league, async (view) => ({
          ...view.snapshot,
          card: await describe(view, id, read),
        })));
      if (!league || !found?.card) return new Response("Not found", { status: 404 });
      return drawShareCard(
        found.card,
        `${league.credit}. Model ${found.releaseName}, games to ${formatDate(read.dataThrough(found.lastGameDate))}.`,
      );
    } catch (error) {
      if (isDatabaseAway(error)) return new Response("The database is away", { status: 503 });
      throw error;
    }
  };
}
