"use client";

import { sort } from "d3-array";
import { gameHref } from "#components/layout/addresses.ts";
import { Section } from "#components/layout/section.tsx";
import type { ScoreLine } from "#lib/forecasts/game-now.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import { ScoreCard, ScoreCards } from "./score-card.tsx";
import { useInGame } from "./use-in-game.ts";
import { clockWords, silenceOf } from "./words.ts";

const hasEnded = ({ clock }: ScoreLine) => clock.phase === "final" || clock.phase === "over";

/** The front page's scoreboard. It goes once every game on it has its report. */
export function ScoresNow({ league }: { league: LeagueId }) {
  const { lines, now } = useInGame(league);
  if (lines.every(({ isPublished }) => isPublished)) return null;
  return (
    <div className="mb-12 *:first:mt-0">
      <Section
        id="scoreboard"
        title="Scoreboard"
        lede="Updated as the games are played. Expected goals (xG) and chances of winning are provisional."
      >
        <ScoreCards>
          {sort(lines, hasEnded).map((line) => {
            const silence = silenceOf(line, now);
            return (
              <ScoreCard
                key={line.id}
                {...line}
                homeWin={hasEnded(line) ? null : line.homeWin}
                href={gameHref(league, line.id)}
                status={
                  <>
                    <span className={hasEnded(line) ? "" : "font-medium text-accent"}>
                      {clockWords(line.clock)}
                    </span>
                    {silence && <span className="block text-warn">As of {silence} ago</span>}
                  </>
                }
              />
            );
          })}
        </ScoreCards>
      </Section>
    </div>
  );
}
