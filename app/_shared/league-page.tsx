import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { cache, type ReactNode } from "react";
import { ProvenanceProvider } from "#components/figure/provenance.tsx";
import { EmptyState } from "#components/layout/empty-state.tsx";
import { Note } from "#components/layout/note.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { isDatabaseAway } from "#lib/db/away.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { readLeague } from "#lib/db/read.ts";
import type { League } from "#lib/hockey/league.ts";
import { findLeague } from "#lib/hockey/leagues.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { DatabaseAway } from "./database-away.tsx";
import { NoData } from "./no-data.tsx";
import { hasShifts } from "./published-leagues.ts";
import { firstValues, type Query, type SearchParams } from "./query.ts";
import { QueryReader } from "./query-reader.ts";
import { type Shared, shareMetadata, titleIn } from "./share-metadata.ts";

export interface RouteProps<Params = object> {
  params: Promise<Params & { league: string }>;
  searchParams: Promise<SearchParams>;
}

export interface PageContext<Params = object> {
  /** One published state. Its transaction ends when the page function returns, so query before then. */
  view: LeagueView;
  league: League;
  params: Params;
  query: Query;
  /** Whatever it could not honour is said above the page. Use it before the page function returns. */
  read: QueryReader;
}

interface Options {
  /** The page's name, if it has nothing to show for a league without shifts. */
  needsShifts?: string;
}

/**
 * Makes a page under `/{league}`, and answers for it when the league is unknown, has no data yet, or the
 * database is away. Nothing above it may suspend (no `loading.tsx`), or `notFound()` would be sent as a 200.
 */
export function leaguePage<Params = object>(
  render: (context: PageContext<Params>) => ReactNode | Promise<ReactNode>,
  { needsShifts }: Options = {},
) {
  return async (props: RouteProps<Params>) => {
    const params = await props.params;
    const league = findLeague(params.league) ?? notFound();
    const query = firstValues(await props.searchParams);
    const read = new QueryReader(query);
    try {
      const page = await readLeague(league, async (view) => {
        if (needsShifts && !hasShifts(view.snapshot))
          return <NeedsShifts league={league} title={needsShifts} />;
        const body = await render({ view, league, params, query, read });
        read.refuseUnread();
        const { releaseName: release, lastGameDate } = view.snapshot;
        const dataThrough = read.dataThrough(lastGameDate);
        return (
          <ProvenanceProvider
            value={{ credit: league.credit, release, dataThrough, scope: scopeOf(league, read) }}
          >
            <Notices notices={[...read.notices]} />
            {body}
          </ProvenanceProvider>
        );
      });
      return page ?? (await NoData({ league }));
    } catch (error) {
      if (isDatabaseAway(error)) return <DatabaseAway />;
      throw error;
    }
  };
}

/** A `generateMetadata` for a page whose title needs no query: "Skaters · NHL". */
export function leagueTitle(title: string, description?: string) {
  return async ({ params }: Pick<RouteProps, "params">): Promise<Metadata> => {
    const league = findLeague((await params).league);
    if (!league) return {};
    return { title: titleIn(league, title), description };
  };
}

/**
 * A `leaguePage` whose title and link preview come from what it reads: `render` gives them to `share`. It runs once
 * for both, so they show one published state. Whatever stops it, the page itself explains.
 */
export function sharedLeaguePage<Params = object>(
  render: (context: PageContext<Params>, share: (shared: Shared) => void) => Promise<ReactNode>,
) {
  function draw(props: RouteProps<Params>) {
    let describe = async (): Promise<Metadata> => ({});
    const page = leaguePage<Params>((context) =>
      render(context, (shared) => {
        describe = () => shareMetadata(context.league, shared);
      }),
    )(props);
    return { page, metadata: () => Promise.allSettled([page]).then(() => describe()) };
  }
  // Next hands the two their own props, so the request's first caller draws for both.
  const ofRequest = cache((): { drawing?: ReturnType<typeof draw> } => ({}));
  function drawOnce(props: RouteProps<Params>) {
    const request = ofRequest();
    request.drawing ??= draw(props);
    return request.drawing;
  }
  return {
    Page: (props: RouteProps<Params>) => drawOnce(props).page,
    generateMetadata: (props: RouteProps<Params>) => drawOnce(props).metadata(),
  };
}

function scopeOf(
  league: League,
  { scope: { subject, season, games = season ? seasonLabel(season) : "" } }: QueryReader,
) {
  const words = [subject, `${league.name} ${games}`.trim()].filter(Boolean).join(" · ");
  return { league: league.id, season, words };
}

function Notices({ notices }: { notices: string[] }) {
  if (notices.length === 0) return null;
  return (
    <div role="status" data-embedded className="space-y-2 pt-6 in-[.embed]:pt-0 in-[.embed]:pb-4">
      {notices.map((notice) => (
        <Note key={notice} tone="warn">
          <span className="text-ink">{notice}</span>
        </Note>
      ))}
    </div>
  );
}

function NeedsShifts({ league, title }: { league: League; title: string }) {
  return (
    <>
      <PageHeader eyebrow={league.name} title={title} />
      <EmptyState title="This page needs shift charts">
        It rests on knowing who was on the ice, and none of the {league.name} games loaded here has shifts.
      </EmptyState>
    </>
  );
}
