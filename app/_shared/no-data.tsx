import { ScoresNow } from "#components/in-game/scores-now.tsx";
import { AutoRefresh } from "#components/layout/auto-refresh.tsx";
import { Command, EmptyState } from "#components/layout/empty-state.tsx";
import { Link } from "#components/layout/link.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { queryListedSeason } from "#lib/db/feeds/listed-season.ts";
import { queryLastTry } from "#lib/db/feeds/queries.ts";
import { type ProgressReport, queryProgress } from "#lib/db/operations/queries.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { readSite } from "#lib/db/read.ts";
import { visits } from "#lib/db/visit.ts";
import { formatCount, formatDate } from "#lib/format/format.ts";
import type { League } from "#lib/hockey/league.ts";
import { LEAGUES, REAL_LEAGUES } from "#lib/hockey/leagues.ts";
import { describeProgress } from "#lib/site/status-words.ts";
import { ListedSeason } from "./listed-season.tsx";

/** Progress moves with nothing published, so a page that asks for it is never cached, even while there is none. */
function readProgress() {
  visits.getStore()?.neverCache();
  return readSite(queryProgress);
}

/** Stands in for any page until games are published: the import's progress, or how to start one. */
export async function NoData({ league }: { league?: League }) {
  const steps = (await readProgress()).filter((step) => !league || (step.league ?? league.id) === league.id);
  const games = league ? `${league.name} games` : "games";
  if (steps.length > 0) {
    const listed = await readSite((db) =>
      Promise.all(
        (league ? [league] : REAL_LEAGUES).map(async (league) => ({
          league,
          schedule: await queryListedSeason(db, league),
        })),
      ),
    );
    return (
      <>
        <PageHeader
          eyebrow="Warming up"
          title={`The first ${games} are on their way`}
          lede="Slotline is reading the games and valuing every shot in the order it was taken. This page will open by itself when they are published."
        />
        <ProgressBars steps={steps} />
        {listed.map(
          ({ league, schedule }) =>
            schedule && (
              <div key={league.id} className="mt-12">
                <ScoresNow league={league.id} />
                <ListedSeason league={league} schedule={schedule} />
              </div>
            ),
        )}
        <AutoRefresh seconds={2} />
      </>
    );
  }
  return (
    <>
      <PageHeader eyebrow={league?.fullName} title={`No ${games} yet`} />
      <EmptyState title="Load some games to fill this page">
        <p className="leading-7">
          Import saved feed files with <Command>npx slotline import FOLDER</Command>, or follow the leagues'
          feeds with <Command>npm start -- --live</Command>. If you have already, see the{" "}
          <Link href="/status" className="link">
            site's status
          </Link>
          .
        </p>
      </EmptyState>
      <AutoRefresh seconds={3} />
    </>
  );
}

/** More than a night's games. */
const FAR_BEHIND = 16;
/** No step shows between the last fetch and its publishing. */
const BETWEEN_STEPS_MS = 5 * 60_000;

/** Stands in for a front page while the published games are well short of the league's own results. */
export async function catchingUp({ db, league, snapshot }: LeagueView) {
  const schedule = await queryListedSeason(db, league);
  const waiting = schedule?.games.filter(({ result, date }) => result && date > snapshot.lastGameDate) ?? [];
  if (!schedule || waiting.length <= FAR_BEHIND) return null;
  visits.getStore()?.neverCache();
  const steps = (await queryProgress(db)).filter((step) => step.league === league.id);
  const sinceFetch = Date.now() - Number(await queryLastTry(db, league.id));
  if (steps.length === 0 && sinceFetch > BETWEEN_STEPS_MS) return null;
  return (
    <>
      <PageHeader
        eyebrow="Catching up"
        title={`Loading ${formatCount(waiting.length, `more ${league.name} game`)}`}
        lede={`The scores and standings here are up to date. The site's other pages have the games to ${formatDate(snapshot.lastGameDate)}, and fill in as the rest arrive.`}
      >
        <ProgressBars steps={steps} />
      </PageHeader>
      <ScoresNow league={league.id} />
      <ListedSeason league={league} schedule={schedule} />
      <AutoRefresh seconds={3} />
    </>
  );
}

/** Over the demo league's front page, while real games that will take its place are being loaded. */
export async function RealGamesComing() {
  const steps = (await readProgress()).filter(({ league }) => !league || !LEAGUES[league].simulated);
  return (
    steps.length > 0 && (
      <div className="mt-6 space-y-3 rounded bg-wash p-4">
        <p className="font-serif text-lg font-semibold">More games are on their way</p>
        <ProgressBars steps={steps} />
        <AutoRefresh seconds={3} />
      </div>
    )
  );
}

export function ProgressBars({ steps }: { steps: ProgressReport[] }) {
  return (
    <ul className="max-w-2xl space-y-5">
      {steps.map((step) => (
        <li key={`${step.league} ${step.label}`}>
          <p className="mb-1.5 flex flex-wrap justify-between gap-x-4 text-sm">
            <span className="font-medium">{step.label}</span>
            <span className="text-muted tabular-nums">{describeProgress(step)}</span>
          </p>
          <progress aria-label={step.label} value={step.done} max={step.total} className="progress" />
        </li>
      ))}
    </ul>
  );
}
