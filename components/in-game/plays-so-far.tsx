import { RunningXgFigure } from "#components/games/deserved-figures.tsx";
import { GoalList, PenaltyList } from "#components/games/key-event-lists.tsx";
import { ShotExplorer } from "#components/games/shot-explorer.tsx";
import { playerHref } from "#components/layout/addresses.ts";
import { Columns, Section } from "#components/layout/section.tsx";
import { WinProbabilityFigure } from "#components/ratings/win-probability-figure.tsx";
import type { GameNow } from "#lib/forecasts/game-now.ts";
import { formatCount } from "#lib/format/format.ts";
import type { Side } from "#lib/hockey/game.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import { formatChance } from "#lib/totals/deserved.ts";
import { HEADLINE_VARIANT } from "#lib/xg/variants.ts";

interface Props {
  league: LeagueId;
  game: GameNow;
  places: Record<Side, string>;
}

function favouriteWords({ line: { homeWin, clock } }: GameNow, places: Props["places"]): string {
  const chance = homeWin ?? 0.5;
  const favourite = places[chance >= 0.5 ? "home" : "away"];
  if (clock.phase === "final") return `${favourite} won`;
  return `From here, ${favourite} would win ${formatChance(Math.max(chance, 1 - chance))} of the time`;
}

/** The parts of a game's report that can be drawn before it ends. */
export function PlaysSoFar({ league, game, places }: Props) {
  const { line, winCurve, plays } = game;
  if (!plays) return null;
  const { shots, events } = plays;
  const { xg, teams } = line;
  const abbrevs = { home: teams.home.abbrev, away: teams.away.abbrev };
  const playerLink = playerHref(league, "{id}");
  const goals = events.goals.map((goal) => ({ ...goal, scorer: goal.player?.name ?? "Unknown" }));
  const seconds = winCurve.at(-1)?.[0];
  return (
    <>
      <Section id="summary" title="So far">
        <Columns>
          <GoalList
            goals={events.goals}
            shots={shots ?? []}
            abbrevs={abbrevs}
            playerLink={playerLink}
            empty="No goals yet."
          />
          <PenaltyList
            penalties={events.penalties}
            abbrevs={abbrevs}
            playerLink={playerLink}
            empty="No penalties yet."
          />
        </Columns>
        {seconds !== undefined && (
          <Columns>
            <WinProbabilityFigure
              title={favouriteWords(game, places)}
              story={{ winCurve, goals }}
              teams={places}
              height={356}
            />
            {shots && xg && (
              <RunningXgFigure
                game={{
                  home: { abbrev: abbrevs.home, xg: xg.home },
                  away: { abbrev: abbrevs.away, xg: xg.away },
                }}
                places={places}
                shots={shots}
                seconds={seconds}
                events={events}
                isOn={line.clock.phase !== "final"}
              />
            )}
          </Columns>
        )}
      </Section>
      {shots && shots.length > 0 && (
        <Section
          id="shots"
          title="Shot by shot"
          lede="Choose any shot to see what made it worth what it was."
        >
          <ShotExplorer
            title={`${formatCount(shots.length, "unblocked shot")} so far`}
            shots={shots}
            teams={abbrevs}
            variant={HEADLINE_VARIANT}
            playerLink={playerLink}
          />
        </Section>
      )}
    </>
  );
}
