import { FixtureCards } from "#components/games/fixture-card.tsx";
import { ScoreCard, ScoreCards } from "#components/in-game/score-card.tsx";
import { Section } from "#components/layout/section.tsx";
import { recordColumns } from "#components/standings/columns.ts";
import { StandingsTable } from "#components/standings/standings-table.tsx";
import { formatDate } from "#lib/format/format.ts";
import type { SeasonSchedule } from "#lib/hockey/fixture.ts";
import type { League } from "#lib/hockey/league.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { groupingsOf, groupStandings } from "#lib/hockey/standings/groupings.ts";
import { standingsOf } from "#lib/hockey/standings/table.ts";

const GAMES_SHOWN = 8;
const ENDINGS = { regulation: "Final", overtime: "Overtime", shootout: "Shootout" };

/** Scores, next games and standings from the league's schedule alone, while its games are being fetched. */
export function ListedSeason({ league, schedule }: { league: League; schedule: SeasonSchedule }) {
  const played = schedule.games.flatMap(({ result, ...game }) => (result ? { ...game, result } : []));
  const latest = played.slice(-GAMES_SHOWN).reverse();
  const next = schedule.games.filter(
    ({ result, status, date }) => !result && status !== "postponed" && date >= latest[0].date,
  );
  const rows = standingsOf(schedule, league);
  return (
    <>
      <Section title={`Latest ${league.name} scores`}>
        <ScoreCards>
          {latest.map(({ id, date, home, away, result }) => (
            <ScoreCard
              key={id}
              status={`${formatDate(date, "day")} · ${ENDINGS[result.ending]}`}
              teams={{ home, away }}
              score={{ home: result.homeScore, away: result.awayScore }}
            />
          ))}
        </ScoreCards>
      </Section>
      {next.length > 0 && (
        <Section title={`Next ${league.name} games`}>
          <FixtureCards
            league={league.id}
            games={next.slice(0, GAMES_SHOWN).map((game) => ({ ...game, homeWin: null }))}
          />
        </Section>
      )}
      <Section
        title={`${league.name} standings ${seasonLabel(schedule.season)}`}
        lede={`Games to ${formatDate(latest[0].date)}.`}
      >
        {groupStandings(rows, groupingsOf(rows)[0]).map(({ conference, blocks }) => (
          <StandingsTable
            key={conference}
            label={`${conference ?? league.name} standings`}
            blocks={blocks}
            columns={recordColumns(league, schedule.format)}
            hrefOf={() => null}
          />
        ))}
      </Section>
    </>
  );
}
