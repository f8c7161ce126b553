import { Command, EmptyState } from "#components/layout/empty-state.tsx";
import type { League } from "#lib/hockey/league.ts";
import { MONEYPUCK } from "#lib/hockey/peers/sources.ts";

/** Stands in for a comparison that has no file yet. Slotline fetches nobody's numbers by itself. */
export function HowToLoad({ league, of }: { league: League; of: "shots" | "seasons" }) {
  const plain = `npx slotline import table.csv --source "Site name" --league ${league.id} --season 2023-24`;
  const [what, columns] =
    of === "shots"
      ? ["another site's value for each shot", "game_id, game_seconds, shooter_id and xg"]
      : ["another site's season table of teams, skaters or goalies", "team or player, and xgf, xga or ixg"];
  return (
    <EmptyState title={of === "shots" ? "No shot file to compare" : "No season table to compare"}>
      <div className="space-y-3 leading-7">
        <p>It needs {what}, for a season whose games are here.</p>
        {MONEYPUCK.league === league.id && (
          <p>
            Download{" "}
            {of === "shots"
              ? "a season's shots from MoneyPuck.com"
              : "one from MoneyPuck.com or Natural Stat Trick"}
            , and run{" "}
            <Command>{`npx slotline import ${of === "shots" ? "shots_2023.zip" : "export.csv --season 2023-24 --strength 5v5"}`}</Command>
          </p>
        )}
        <p>
          Any source's CSV will do if it has the columns {columns}:{" "}
          <Command>{of === "shots" ? plain : `${plain} --strength 5v5`}</Command>
        </p>
      </div>
    </EmptyState>
  );
}
