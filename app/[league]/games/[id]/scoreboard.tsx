import { sum } from "d3-array";
import { SIDE_COLORS } from "#components/games/shot-words.ts";
import { Link } from "#components/layout/link.tsx";
import { filterParams } from "#lib/boards/filters.ts";
import { fullTeamName } from "#lib/db/directory/names.ts";
import type { GameDetail } from "#lib/db/games/game-detail.ts";
import { formatCount, formatNumber } from "#lib/format/format.ts";
import type { League } from "#lib/hockey/league.ts";
import { formatChance } from "#lib/totals/deserved.ts";
import { isContested } from "#lib/totals/game-shots.ts";

const ORDER = ["away", "home"] as const;

/** Both sides, the visitors first, over one bar split by their chances of winning on these shots. */
export function Scoreboard({ league, detail }: { league: League; detail: GameDetail }) {
  const { summary, game, teams, shots, deserved } = detail;
  const query = filterParams({ season: game.season, type: game.type });
  return (
    <div>
      <div className="grid grid-cols-2 gap-4">
        {ORDER.map((side) => (
          <div key={side} className={`flex flex-col justify-between ${side === "home" ? "text-right" : ""}`}>
            <p className="text-sm font-semibold">
              <Link
                href={`/${league.id}/teams/${encodeURIComponent(teams[side].abbrev)}?${query}`}
                className="quiet-link"
              >
                {fullTeamName(teams[side])}
              </Link>
            </p>
            <p
              className="font-serif text-2xl font-semibold tabular-nums"
              style={{ color: SIDE_COLORS[side] }}
            >
              {formatChance(deserved.wins[side])}
            </p>
          </div>
        ))}
      </div>
      <div className="relative mt-1.5 flex h-3 gap-0.5">
        {ORDER.map((side) => (
          <span
            key={side}
            style={{ width: `${(100 * deserved.wins[side]).toFixed(1)}%`, background: SIDE_COLORS[side] }}
          />
        ))}
        <span className="absolute -inset-y-1 left-1/2 w-px bg-ink" />
      </div>
      <div className="mt-2 flex justify-between gap-4 text-xs text-muted tabular-nums">
        {ORDER.map((side) => {
          const own = shots.filter((shot) => shot.side === side);
          const onGoal = own.filter(({ result }) => result !== "miss").length;
          const emptyNet = own.filter((shot) => !isContested(shot));
          return (
            <p key={side} className={side === "home" ? "text-right" : undefined}>
              {formatNumber(summary[side].xg, "decimal1")} xG · {formatCount(onGoal, "shot")} on goal
              {emptyNet.length > 0 && (
                <span className="block">
                  Plus{" "}
                  {formatNumber(
                    sum(emptyNet, ({ xg }) => xg),
                    "decimal1",
                  )}{" "}
                  at an empty net
                </span>
              )}
            </p>
          );
        })}
      </div>
    </div>
  );
}
