import { sum } from "d3-array";
import { ChanceBar } from "#components/games/chance-bar.tsx";
import { teamHref } from "#components/layout/addresses.ts";
import { filterParams } from "#lib/boards/filters.ts";
import { fullTeamName } from "#lib/db/directory/names.ts";
import type { GameDetail } from "#lib/db/games/game-detail.ts";
import { formatCount, formatNumber } from "#lib/format/format.ts";
import type { League } from "#lib/hockey/league.ts";
import { isContested } from "#lib/totals/game-shots.ts";

/** Each side's chance of winning on these shots. */
export function Scoreboard({ league, detail }: { league: League; detail: GameDetail }) {
  const { summary, game, teams, shots, deserved } = detail;
  const query = filterParams({ season: game.season, type: game.type });
  return (
    <ChanceBar
      sideOf={(side) => {
        const own = shots.filter((shot) => shot.side === side);
        const onGoal = own.filter(({ result }) => result !== "miss").length;
        const emptyNetXg = sum(own, (shot) => (isContested(shot) ? 0 : shot.xg));
        return {
          name: fullTeamName(teams[side]),
          href: teamHref(league.id, teams[side].abbrev, query),
          chance: deserved.wins[side],
          detail: (
            <>
              {formatNumber(summary[side].xg, "decimal1")} xG · {formatCount(onGoal, "shot")} on goal
              {emptyNetXg > 0 && (
                <span className="block">Plus {formatNumber(emptyNetXg, "decimal1")} at an empty net</span>
              )}
            </>
          ),
        };
      }}
    />
  );
}
