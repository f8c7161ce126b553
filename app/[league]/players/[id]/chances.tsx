import { CoverageNote } from "#components/board/coverage-note.tsx";
import { Note } from "#components/layout/note.tsx";
import { Columns, Section } from "#components/layout/section.tsx";
import { ImpactMaps } from "#components/player/impact-maps.tsx";
import { ChanceFigure, LEAST_MAPPED_MINUTES, moreOrFewer } from "#components/rink/chance-figure.tsx";
import { describeGames } from "#lib/boards/scope-words.ts";
import type { Player, PlayerShot } from "#lib/db/boards/profile.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { queryPlacedImpact } from "#lib/db/ratings/impact-maps.ts";
import { type End, type OnAndOff, queryGoalieMaps, querySkaterMaps } from "#lib/db/shots/chance-maps.ts";
import { queryLeagueRates } from "#lib/db/shots/league-rates.ts";
import { comparableStrength } from "#lib/totals/heat-map.ts";
import { SavesByPlace } from "./figures.tsx";
import type { Played } from "./load.ts";

/** A player's minutes are fewer than a team's, so it takes more to be shaded: a share of the league's peak. */
const STEP = 0.025;

function titleOf({ on, off }: OnAndOff, end: End, name: string): string {
  if (Math.min(on.minutes, off.minutes) < LEAST_MAPPED_MINUTES)
    return `Chances ${end}, with ${name} and without`;
  const gap = moreOrFewer(on.per60, off.per60);
  const verb = end === "for" ? "created" : "allowed";
  return `The team ${verb} ${gap ?? "about as many"} expected goals an hour with ${name} ${gap ? "than" : "as"} without`;
}

export async function skaterChances(view: LeagueView, player: Player, { profile, totals }: Played) {
  const title = "On and off the ice";
  if (!totals) return null;
  const { games, estimatedGames: estimated, missingGames: missing } = totals;
  if (missing === games) {
    return (
      <Section id="chances" title={title}>
        <Note title="These games have no shifts.">
          Heat maps, ratings and play with and without teammates all need to know who was on the ice.
        </Note>
      </Section>
    );
  }
  const filters = { ...profile.filters, strength: comparableStrength(profile.filters.strength) };
  const maps = await querySkaterMaps(view, player.id, filters);
  const step = STEP * Math.max(maps.for.on.leaguePeak, maps.against.on.leaguePeak);
  return (
    <Section
      id="chances"
      title={title}
      lede="Where the team's chances came from, at both ends. Blue is better than the league's average, and orange worse."
    >
      <Columns>
        {(["for", "against"] as const).map((end) => (
          <ChanceFigure
            key={end}
            title={titleOf(maps[end], end, player.lastName)}
            games={describeGames(filters)}
            end={end}
            step={step}
            maps={[
              { label: "On the ice", map: maps[end].on },
              { label: "On the bench", map: maps[end].off },
            ]}
          />
        ))}
      </Columns>
      <CoverageNote games={games} estimated={estimated} missing={missing} />
    </Section>
  );
}

/** The maps are kept for a season's latest games only. */
export async function isolatedChances(
  view: LeagueView,
  player: Player,
  { profile: { filters }, value }: Played,
) {
  const { season } = filters;
  const impact = value?.standsAt === null && (await queryPlacedImpact(view, player.id, season));
  if (!impact) return null;
  const league = await queryLeagueRates(view, { season, type: "regular", strength: "5v5" });
  return (
    <Section
      id="isolated"
      title="Own effect on chances"
      lede="What is left once teammates, opponents, the score and zone starts are allowed for. Blue helps the team, and orange hurts it."
    >
      <Columns>
        <ImpactMaps name={player.lastName} season={season} impact={impact} league={league} />
      </Columns>
    </Section>
  );
}

export async function goalieChances(
  view: LeagueView,
  player: Player,
  { profile }: Played,
  shots: PlayerShot[],
) {
  const filters = { ...profile.filters, strength: comparableStrength(profile.filters.strength) };
  const maps = await queryGoalieMaps(view, player.id, profile.teamIds, filters);
  return (
    <Section
      id="chances"
      title="Workload"
      lede="What the defence gave up, and what became of it. Blue is better than average, and orange worse."
    >
      <div className="grid grid-cols-1 gap-x-12 gap-y-10 lg:grid-cols-[2fr_1fr]">
        <ChanceFigure
          title={titleOf(maps, "against", player.lastName)}
          games={describeGames(filters)}
          end="against"
          step={STEP * maps.on.leaguePeak}
          maps={[
            { label: "In net", map: maps.on },
            { label: "Other goalies", map: maps.off },
          ]}
        />
        <SavesByPlace player={player} games={describeGames(profile.filters)} shots={shots} />
      </div>
    </Section>
  );
}
