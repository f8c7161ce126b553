import { Fragment, type ReactNode } from "react";
import { Link } from "#components/layout/link.tsx";
import { fillHref } from "#components/table/columns.ts";
import { formatNumber } from "#lib/format/format.ts";
import type { Side } from "#lib/hockey/game.ts";
import type { GameShot } from "#lib/totals/game-shots.ts";
import type { Goal, NamedPlayer, Penalty } from "#lib/totals/key-events.ts";
import { SIDE_COLORS, whenTaken } from "./shot-words.ts";

interface Props {
  abbrevs: Record<Side, string>;
  /** With `{id}` for the player's. */
  playerLink: string;
  /** What to say of an empty list. */
  empty?: string;
}

function PlayerLink({ player, playerLink }: { player: NamedPlayer } & Pick<Props, "playerLink">) {
  return (
    <Link href={fillHref(playerLink, { id: player.id }) ?? ""} className="quiet-link">
      {player.name}
    </Link>
  );
}

interface ListProps<Entry> extends Pick<Props, "abbrevs"> {
  title: string;
  empty: string;
  entries: readonly Entry[];
  describe(entry: Entry): { lead: ReactNode; details: (string | false | undefined)[]; figure: string };
}

function EventList<Entry extends Goal | Penalty>({
  title,
  empty,
  entries,
  abbrevs,
  describe,
}: ListProps<Entry>) {
  return (
    <div className="min-w-0">
      <h3 className="mb-2 font-serif text-lg font-semibold">{title}</h3>
      {entries.length === 0 ? (
        <p className="text-sm text-muted">{empty}</p>
      ) : (
        <ol aria-label={title} className="text-sm">
          {entries.map((entry) => {
            const { lead, details, figure } = describe(entry);
            return (
              <li key={entry.id} className="grid grid-cols-[2.75rem_1fr_auto] gap-x-3 border-t py-2">
                <span className="font-semibold" style={{ color: SIDE_COLORS[entry.side] }}>
                  {abbrevs[entry.side]}
                </span>
                <span>
                  {lead}
                  <span className="block text-xs text-muted">
                    {[whenTaken(entry), ...details].filter(Boolean).join(" · ")}
                  </span>
                </span>
                <span className="font-semibold tabular-nums">{figure}</span>
              </li>
            );
          })}
        </ol>
      )}
    </div>
  );
}

export function GoalList({
  goals,
  shots,
  abbrevs,
  playerLink,
  empty = "Nobody scored before the shootout.",
}: Props & { goals: readonly Goal[]; shots: readonly GameShot[] }) {
  return (
    <EventList
      title="Goals"
      empty={empty}
      entries={goals}
      abbrevs={abbrevs}
      describe={({ id, player, assists, strength, score: { home, away } }) => {
        const xg = shots.find((shot) => shot.id === id)?.xg;
        return {
          lead: (
            <>
              <span className="font-semibold">
                {player ? <PlayerLink player={player} playerLink={playerLink} /> : "Unknown scorer"}
              </span>
              {assists.length === 0 && ", unassisted"}
              {assists.map((assist, index) => (
                <Fragment key={assist.id}>
                  {index === 0 ? " from " : " and "}
                  <PlayerLink player={assist} playerLink={playerLink} />
                </Fragment>
              ))}
            </>
          ),
          details: [
            strength,
            xg !== undefined && `${xg < 0.01 ? "under 0.01" : formatNumber(xg, "decimal2")} xG`,
          ],
          figure: `${Math.max(home, away)}–${Math.min(home, away)} ${home === away ? "tie" : abbrevs[home > away ? "home" : "away"]}`,
        };
      }}
    />
  );
}

export function PenaltyList({
  penalties,
  abbrevs,
  playerLink,
  empty = "No penalties were called.",
}: Props & { penalties: readonly Penalty[] }) {
  return (
    <EventList
      title="Penalties"
      empty={empty}
      entries={penalties}
      abbrevs={abbrevs}
      describe={({ player, drawnBy, minutes, reason }) => ({
        lead: (
          <>
            {player ? <PlayerLink player={player} playerLink={playerLink} /> : "Bench"}
            {reason && `, ${reason.replace(/^ps-/, "").replaceAll("-", " ").toLowerCase()}`}
          </>
        ),
        details: [drawnBy ? `Drawn by ${drawnBy.name}` : false],
        figure: minutes > 0 ? `${minutes} min` : "Penalty shot",
      })}
    />
  );
}
