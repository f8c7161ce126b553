import { Fragment } from "react";
import { ProfileControls } from "#app/_shared/profile.tsx";
import { TeamLink } from "#app/_shared/split-tables.tsx";
import { playerHref } from "#components/layout/addresses.ts";
import { Link } from "#components/layout/link.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import { StatTile, StatTiles } from "#components/layout/stat-tile.tsx";
import { ValueFigure } from "#components/player/value-figure.tsx";
import { filterParams } from "#lib/boards/filters.ts";
import { describeGames } from "#lib/boards/scope-words.ts";
import type { Player } from "#lib/db/boards/profile.ts";
import { fullTeamName } from "#lib/db/directory/names.ts";
import { formatDate } from "#lib/format/format.ts";
import type { League } from "#lib/hockey/league.ts";
import { type Played, POSITION_NAMES } from "./load.ts";

const TILES = 6;

/** The figures that a reader could take for one another. */
const DETAILS: Record<string, string> = {
  ixg: "ixG, for an average shooter",
  gax: "GAx, goals minus ixG",
  gsax: "GSAx",
  gsax_on_goal: "GSAx, shots on goal only",
};

export function factsOf({ position, hand, birthDate }: Player): string {
  return [
    POSITION_NAMES[position],
    hand && `${position === "G" ? "Catches" : "Shoots"} ${hand === "L" ? "left" : "right"}`,
    birthDate && `Born ${formatDate(birthDate)}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function PlayerHeader({ league, player, played }: { league: League; player: Player; played: Played }) {
  const { profile, teams, headlines, story, totals, value } = played;
  const { season, type, to } = profile.filters;
  const query = filterParams(profile.filters);
  const estimated = (totals?.estimatedGames ?? 0) > 0;
  return (
    <PageHeader
      eyebrow={factsOf(player)}
      title={player.name}
      lede={
        <>
          {teams.map((team, index) => (
            <Fragment key={team.id}>
              {index > 0 && ", then "}
              <TeamLink league={league.id} abbrev={team.abbrev} filters={{ season, type, to }}>
                {fullTeamName(team)}
              </TeamLink>
            </Fragment>
          ))}
          , {describeGames(profile.filters)}. <span className="block text-ink">{story}</span>
        </>
      }
    >
      {value && (
        <div className="mb-6">
          <ValueFigure name={player.lastName} card={value} />
        </div>
      )}
      <ProfileControls profile={profile}>
        <div className="col-span-2 flex h-9 items-center gap-4 text-sm sm:ml-auto">
          <Link href={`/${league.id}/compare?players=${player.id}&${query}`} className="text-button">
            Compare with…
          </Link>
          <a href={`${playerHref(league.id, player.id)}/share.png?${query}`} className="text-button">
            Share image
          </a>
        </div>
      </ProfileControls>
      <div className="mt-8">
        <StatTiles>
          {headlines.slice(0, TILES).map(({ metric, text }) => (
            <StatTile
              key={metric.id}
              label={metric.name}
              value={text}
              detail={estimated && metric.needsShifts ? "From estimated shifts" : DETAILS[metric.id]}
            />
          ))}
        </StatTiles>
      </div>
    </PageHeader>
  );
}
