import { notFound } from "next/navigation";
import { sharedLeaguePage } from "#app/_shared/league-page.tsx";
import { loadProfile } from "#app/_shared/load-profile.ts";
import { ProfileControls } from "#app/_shared/profile.tsx";
import type { QueryReader } from "#app/_shared/query-reader.ts";
import { GameLog, PlayersTable, SeasonTable } from "#app/_shared/split-tables.tsx";
import { BootstrapNote } from "#components/board/bootstrap-note.tsx";
import { CoverageNote } from "#components/board/coverage-note.tsx";
import { SplitsNote } from "#components/board/splits-note.tsx";
import { BlankNote } from "#components/board/unrecorded-note.tsx";
import { XgKey } from "#components/board/xg-key.tsx";
import { StrengthFigure } from "#components/forecasts/strength-figure.tsx";
import { teamHref } from "#components/layout/addresses.ts";
import { Link } from "#components/layout/link.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { Columns, Section } from "#components/layout/section.tsx";
import { TeamOddsFigures } from "#components/odds/course-figures.tsx";
import { ChanceFigure, moreOrFewer } from "#components/rink/chance-figure.tsx";
import { metricIds } from "#lib/boards/catalogue.ts";
import { filterParams } from "#lib/boards/filters.ts";
import { acrossSeasons } from "#lib/boards/profile.ts";
import { describeGames, describeSeasonRows, describeSplits } from "#lib/boards/scope-words.ts";
import { queryByGame, queryBySeason, queryTotals } from "#lib/db/boards/splits.ts";
import { fullTeamName, teamNames } from "#lib/db/directory/names.ts";
import { queryTeamStrengths } from "#lib/db/forecasts/queries.ts";
import { queryOddsHistory } from "#lib/db/odds/queries.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { queryTeamMaps } from "#lib/db/shots/chance-maps.ts";
import { queryBootstrapEnd } from "#lib/db/snapshots/bootstrap.ts";
import { formatNumber } from "#lib/format/format.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { STRENGTHS_OF } from "#lib/hockey/strength.ts";
import { comparableStrength } from "#lib/totals/heat-map.ts";
import { placeIn, RollingShareFigure, TeamTiles, TILE_METRICS } from "./figures.tsx";
import { recordOf } from "./record.ts";

const LOG_COLUMNS = metricIds("xgf xga xgf_pct gf ga sf sa hdf hda");
const RECORD = metricIds("wins losses ot_losses");
const SEASON_COLUMNS = [...RECORD, ...metricIds("xgf_pct gf ga xgf xga gax gsax pdo")];
/** The least difference shaded on a map, as a share of the league's peak. */
const STEP = 0.0125;

/** Any of a franchise's abbreviations finds it, and opens on the last season under that one. */
async function loadTeam(view: LeagueView, abbrev: string, read: QueryReader) {
  const names = await teamNames(view);
  const found = names.find(abbrev);
  if (!found) return undefined;
  const history = names.historyOf(abbrev);
  const ids = history.map(({ id }) => id);
  const profile = await loadProfile(view, read, "teams", ids, found.season);
  if (!profile) return undefined;
  const team = names.named(profile.teamIds[0], profile.filters.season);
  read.describe({ subject: fullTeamName(team) });
  return {
    team,
    profile,
    otherNames: [...new Set(history.map(fullTeamName))].filter((name) => name !== fullTeamName(team)),
  };
}

const page = sharedLeaguePage<{ abbrev: string }>(async (context, share) => {
  const { view, league, params, read } = context;
  const { team, profile, otherNames } = (await loadTeam(view, params.abbrev, read)) ?? notFound();
  const name = fullTeamName(team);
  share({ title: `${name}, ${seasonLabel(team.season)}` });
  const { filters } = profile;
  const { season, type, to } = filters;
  const own = { ...filters, team: team.abbrev };
  const mapped = { ...filters, strength: comparableStrength(filters.strength) };

  const everyone = await queryTotals(view, "teams", {
    ...filters,
    columns: [...RECORD, "regulation_wins", ...TILE_METRICS],
  });
  const log = await queryByGame(view, "teams", { ...own, columns: LOG_COLUMNS });
  const maps = await queryTeamMaps(view, team.abbrev, mapped);
  // The roster is of the team's last games, and not of each player's own.
  const roster = {
    ...own,
    ...profile.who,
    ...(filters.last && { last: undefined, from: log.rows.at(0)?.date ?? filters.from }),
  };
  const skaters = await queryTotals(view, "skaters", roster);
  const goalies = await queryTotals(view, "goalies", roster);
  for (const note of skaters.notes) read.notices.add(note);
  const history = acrossSeasons(filters);
  const seasons = await queryBySeason(view, "teams", {
    ...history,
    team: team.abbrev,
    season: "all",
    type: "all",
    columns: SEASON_COLUMNS,
  });

  const strengths = await queryTeamStrengths(view, team.season, team.id, to);
  const odds = await queryOddsHistory(view, team.season, filters.to, team.id);

  const games = describeGames(filters);
  const rosterGames = describeGames({ ...filters, ...profile.who });
  const totals = everyone.rows.find(({ id }) => id === team.id);
  const inPlayoffs = filters.type === "playoffs";
  const count = (kind: "estimatedGames" | "missingGames") => log.rows.filter((row) => row[kind] > 0).length;
  // Beside a game's xG score, a figure that counts empty nets says so in its name.
  const logColumns = log.columns.map((metric) =>
    metric.defaultVariant && STRENGTHS_OF.en.includes(filters.strength)
      ? { ...metric, label: `${metric.label} with EN`, name: `${metric.name}, with empty nets` }
      : metric,
  );
  const table = { league: league.id, filters };
  return (
    <>
      <PageHeader
        eyebrow={`${league.name} · ${games}`}
        title={name}
        lede={
          totals?.values.xgf_pct == null
            ? "No play fits these filters."
            : `They had ${formatNumber(totals.values.xgf_pct, "percent1")} of the expected goals in their games, ${placeIn(everyone.rows, totals, "xgf_pct")} teams.`
        }
      >
        <ProfileControls profile={profile}>
          <Link
            href={`/${league.id}/compare?teams=${encodeURIComponent(team.abbrev)}&${filterParams(filters)}`}
            className="text-button h-9 justify-self-start text-sm sm:ml-auto"
          >
            Compare with…
          </Link>
        </ProfileControls>
        {totals && (
          <div className="mt-8">
            <TeamTiles
              league={everyone}
              own={totals}
              record={recordOf(totals, league.points, inPlayoffs)}
              ranked={TILE_METRICS.filter((id) => !inPlayoffs || id !== "standings_points")}
            />
            <div className="mt-4 empty:hidden">
              <BlankNote columns={everyone.columns} blanks={everyone.blanks} />
            </div>
          </div>
        )}
      </PageHeader>
      {odds.length > 1 && (
        <Section
          id="odds"
          title="The season's odds"
          more={{
            href: `/${league.id}/odds?${filterParams({ season: team.season, to: filters.to })}`,
            label: "Every team's odds",
          }}
        >
          <TeamOddsFigures name={team.name || name} teamId={team.id} history={odds} />
        </Section>
      )}
      {strengths && (
        <Section
          id="team-strength"
          title="Team strength"
          more={{
            href: `/${league.id}/rankings?${filterParams({ season: team.season, to: filters.to })}`,
            label: "Power rankings",
          }}
        >
          <StrengthFigure name={name} {...strengths} />
        </Section>
      )}
      <Section id="form" title="Form">
        <RollingShareFigure name={name} log={log.rows} games={games} />
        <BootstrapNote firstDate={log.rows.at(0)?.date ?? null} end={await queryBootstrapEnd(view)} />
      </Section>
      <Section
        id="chances"
        title="Where the chances came from"
        lede="Blue is better than the league's average, and orange worse."
      >
        <Columns>
          {(["for", "against"] as const).map((end) => {
            const gap = moreOrFewer(maps[end].per60, maps[end].leaguePer60);
            return (
              <ChanceFigure
                key={end}
                title={`${name} ${end === "for" ? "created" : "allowed"} ${gap ? `${gap} expected goals an hour than` : "about as many expected goals an hour as"} average`}
                games={describeGames(mapped)}
                end={end}
                step={STEP * Math.max(maps.for.leaguePeak, maps.against.leaguePeak)}
                maps={[{ label: end === "for" ? "Attack" : "Defence", map: maps[end] }]}
              />
            );
          })}
        </Columns>
      </Section>
      <Section
        id="roster"
        title="Roster"
        lede={`${rosterGames}. Only games for this team count.`}
        more={
          skaters.hasShifts
            ? {
                href: `/${league.id}/lines?${filterParams({ season, type, to, team: team.abbrev })}`,
                label: "Lines and pairs",
              }
            : undefined
        }
      >
        <PlayersTable
          {...table}
          id="skaters"
          heading="Skater"
          label={`${name} skaters, ${rosterGames}`}
          sort="-points"
          table={skaters}
        />
        <PlayersTable
          {...table}
          id="goalies"
          heading="Goalie"
          label={`${name} goalies, ${rosterGames}`}
          sort="-gp"
          table={goalies}
        />
        <XgKey columns={[...skaters.columns, ...goalies.columns]} />
        <BlankNote columns={goalies.columns} blanks={goalies.blanks} />
        <SplitsNote filters={roster} />
        <CoverageNote
          games={log.rows.length}
          estimated={count("estimatedGames")}
          missing={count("missingGames")}
        />
      </Section>
      <Section id="log" title="Game by game" lede={`${games}.`}>
        <GameLog
          league={league.id}
          label={`${name} by game, ${games}`}
          table={{ ...log, columns: logColumns }}
        />
      </Section>
      <Section
        id="seasons"
        title="Season by season"
        lede={`${describeSeasonRows(history)}${otherNames.length > 0 ? ` The franchise has also played as ${otherNames.join(" and ")}.` : ""}`}
      >
        <SeasonTable
          label={`${name} by season, ${describeSplits(history)}`}
          table={seasons}
          path={teamHref(league.id, team.abbrev)}
          filters={filters}
        />
        <XgKey columns={seasons.columns} />
        <BlankNote columns={seasons.columns} blanks={seasons.blanks} />
      </Section>
    </>
  );
});

export const generateMetadata = page.generateMetadata;
export default page.Page;
