"use client";

import type { ReactNode } from "react";
import { ChanceBar } from "#components/games/chance-bar.tsx";
import { stakeWords } from "#components/games/forecast-figures.tsx";
import { VISITORS_FIRST } from "#components/games/shot-words.ts";
import { AutoRefresh } from "#components/layout/auto-refresh.tsx";
import { Note } from "#components/layout/note.tsx";
import { PageHeader } from "#components/layout/page-header.tsx";
import type { GameNow } from "#lib/forecasts/game-now.ts";
import { formatCount, formatNumber, possessive } from "#lib/format/format.ts";
import type { Side } from "#lib/hockey/game.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import { formatChance } from "#lib/totals/deserved.ts";
import { PlaysSoFar } from "./plays-so-far.tsx";
import { useInGame } from "./use-in-game.ts";
import { clockWords, scoreWords, silenceOf } from "./words.ts";

interface Props {
  league: LeagueId;
  gameId: number;
  places: Record<Side, string>;
  series: readonly string[];
  /** What stands here until the faceoff. */
  children: ReactNode;
}

const chanceOf = (side: Side, homeWin: number) => (side === "home" ? homeWin : 1 - homeWin);

/** Each side's playoff chance: the morning's after a win and after a loss, weighed by how the game stands. */
function stakesNow({ line: { homeWin, type }, stakes }: GameNow, places: Props["places"]) {
  if (!stakes || homeWin === null) return null;
  const [away, home] = VISITORS_FIRST.map((side) => {
    const { ifWin, ifLoss } = stakes[side];
    return formatChance(ifLoss + chanceOf(side, homeWin) * (ifWin - ifLoss));
  });
  return `As it stands, ${possessive(places.away)} chance ${stakeWords(type)} is ${away}, and ${possessive(places.home)} is ${home}.`;
}

function sideDetail({ line: { xg }, plays }: GameNow, side: Side) {
  if (!xg || !plays?.shots) return null;
  const onGoal = plays.shots.filter((shot) => shot.side === side && shot.result !== "miss");
  return `${formatNumber(xg[side], "decimal1")} xG · ${formatCount(onGoal.length, "shot")} on goal`;
}

/** The top of a game's page from its faceoff until its report is published. */
export function GameOn({ league, gameId, places, series, children }: Props) {
  const { game, now } = useInGame(league, gameId);
  if (game?.line.id !== gameId) return children;
  const { line } = game;
  const { homeWin } = line;
  const silence = silenceOf(line, now);
  const isFinal = line.clock.phase === "final";
  return (
    <>
      <PageHeader
        eyebrow={[clockWords(line.clock), ...series].join(" · ")}
        title={<span aria-live="polite">{scoreWords(line)}</span>}
        lede={stakesNow(game, places)}
      >
        <div className="space-y-5">
          {silence && (
            <Note tone="warn" title={`This is the game as of ${silence} ago.`}>
              No newer word of it has come. The page will catch up by itself.
            </Note>
          )}
          {homeWin !== null && !isFinal && (
            <ChanceBar
              sideOf={(side) => ({
                name: `${line.teams[side].name} to win`,
                href: null,
                chance: chanceOf(side, homeWin),
                detail: sideDetail(game, side),
              })}
            />
          )}
          <Note title="Provisional.">
            {isFinal
              ? "The full report will open here in a few minutes."
              : "The league corrects its record as the game goes on, and none of this is in the season's totals yet."}
            {!game.plays && " Its feed gives no plays for this game so far, so there are no shots to show."}
          </Note>
        </div>
      </PageHeader>
      <PlaysSoFar league={league} game={game} places={places} />
      {line.isPublished && <AutoRefresh seconds={2} />}
    </>
  );
}
