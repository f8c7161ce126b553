"use client";

import { greatest, least } from "d3-array";
import { type KeyboardEvent, type MouseEvent, useId } from "react";
import { COLORS } from "#components/charts/colors.ts";
import { Legend } from "#components/charts/legend.tsx";
import { stepByKey } from "#components/charts/step-key.ts";
import { useUrl } from "#components/controls/use-url.ts";
import { Figure } from "#components/figure/figure.tsx";
import { Rink, RinkText, rinkPoint } from "#components/rink/rink.tsx";
import { markRadius, markStyle } from "#components/rink/shot-mark.tsx";
import { fillHref } from "#components/table/columns.ts";
import { SIDES, type Side } from "#lib/hockey/game.ts";
import { attackSign } from "#lib/hockey/rink.ts";
import { formatChance } from "#lib/totals/deserved.ts";
import { type GameShot, SHOT_PARTS } from "#lib/totals/game-shots.ts";
import type { Variant } from "#lib/xg/variants.ts";
import { ShotExplanation } from "./shot-explanation.tsx";
import { RESULT_WORDS, SIDE_COLORS, shooterOf, VISITORS_FIRST, whenTaken } from "./shot-words.ts";

interface Props {
  title: string;
  /** In order; at least one. */
  shots: GameShot[];
  teams: Record<Side, string>;
  variant: Variant;
  /** A player's page, with `{id}` for the id. */
  playerLink: string;
}

const SCALE = 6.2;
/** The whole rink is small on a phone, so there its marks are enlarged. */
const MARK_CLASS = "origin-center [transform-box:fill-box] max-sm:scale-150";

/** The home team attacks the right. A shot with no recorded place waits at centre ice, unseen. */
function markOf({ x, y, side, xg }: GameShot) {
  const sign = attackSign(side);
  return { cx: sign * (x ?? 0), cy: sign * (y ?? 0), r: x === null ? 0 : markRadius(xg, SCALE) };
}

function csvRecord(shot: GameShot, team: string) {
  const { id, second, shooter, goalie, result, kind, x, y, xg, logits } = shot;
  const parts = Object.fromEntries(SHOT_PARTS.map((part, at) => [`${part}_logit`, logits[at]]));
  return { event_id: id, game_seconds: second, team, shooter, goalie, result, kind, x, y, xg, ...parts };
}

/** A game's shot map. The chosen shot, kept in `?shot=`, is explained beside it; at first, the best chance. */
export function ShotExplorer({ title, shots, teams, variant, playerLink }: Props) {
  const markId = useId();
  const { requested, update } = useUrl();
  const setAsked = (id: number) => update({ shot: String(id) }, { inPlace: true });
  const chosen =
    shots.find(({ id }) => String(id) === requested.get("shot")) ??
    greatest(shots, ({ kind, xg }) => (kind === "modelled" ? xg : 0)) ??
    shots[0];
  const at = shots.indexOf(chosen);
  const go = (index: number) => setAsked(shots[(index + shots.length) % shots.length].id);

  function onKeyDown(event: KeyboardEvent) {
    const next = stepByKey(event, at, shots.length);
    if (next === undefined) return;
    event.preventDefault();
    go(next);
  }

  // The nearest mark, so that a fingertip need not land on it.
  function onClick(event: MouseEvent<SVGSVGElement>) {
    const { x, y } = rinkPoint(event);
    const placed = shots.filter((shot) => shot.x !== null);
    const nearest = least(placed, (shot) => Math.hypot(markOf(shot).cx - x, markOf(shot).cy - y));
    if (nearest) setAsked(nearest.id);
  }

  const layered = shots.toSorted(
    (a, b) => Number(a.result === "goal") - Number(b.result === "goal") || b.xg - a.xg,
  );
  const ring = markOf(chosen);
  const goals = shots.filter(({ result }) => result === "goal");
  return (
    <div className="grid grid-cols-1 gap-x-12 gap-y-6 lg:grid-cols-[1fr_20rem]">
      <Figure
        id="shot-map"
        title={title}
        subtitle="Bigger circles were better chances, and solid ones were goals"
        note={
          shots.some(({ kind }) => kind === "empty_net")
            ? "Shots at an empty net are drawn, but left out of the totals."
            : undefined
        }
        csv={shots.map((shot) => csvRecord(shot, teams[shot.side]))}
      >
        <Rink
          role="listbox"
          label="Shots. Arrow keys step through them in order."
          tabIndex={0}
          aria-activedescendant={`${markId}${chosen.id}`}
          className="block h-auto w-full cursor-pointer rounded font-sans"
          onKeyDown={onKeyDown}
          onClick={onClick}
        >
          {SIDES.map((side) => (
            <RinkText
              key={side}
              aria-hidden
              x={12.5 * attackSign(side)}
              y={35}
              fontSize={5}
              fontWeight={600}
              fill={SIDE_COLORS[side]}
            >
              {teams[side]}
            </RinkText>
          ))}
          {layered.map((shot) => (
            <circle
              key={shot.id}
              id={`${markId}${shot.id}`}
              role="option"
              className={MARK_CLASS}
              aria-selected={shot === chosen}
              aria-label={`${RESULT_WORDS[shot.result]}: ${shooterOf(shot)}, ${whenTaken(shot)}`}
              {...markOf(shot)}
              {...markStyle(shot.result === "goal", SIDE_COLORS[shot.side])}
            />
          ))}
          {ring.r > 0 && (
            <circle
              {...ring}
              r={ring.r + 1}
              className={MARK_CLASS}
              fill="none"
              stroke={COLORS.ink}
              strokeWidth={0.55}
              data-export="skip"
            />
          )}
        </Rink>
        <Legend
          entries={VISITORS_FIRST.map((side) => ({
            label: `${teams[side]} shots`,
            color: SIDE_COLORS[side],
          }))}
        />
      </Figure>
      <div className="min-w-0 lg:row-span-2 lg:min-h-[31rem]">
        <div className="mb-4 flex items-center gap-2 text-sm">
          <p className="mr-auto text-muted tabular-nums">
            Shot {at + 1} of {shots.length}
          </p>
          <button type="button" className="button" aria-label="Previous shot" onClick={() => go(at - 1)}>
            Previous
          </button>
          <button type="button" className="button" aria-label="Next shot" onClick={() => go(at + 1)}>
            Next
          </button>
        </div>
        <ShotExplanation
          shot={chosen}
          team={teams[chosen.side]}
          variant={variant}
          shooterHref={fillHref(playerLink, { id: chosen.shooterId })}
        />
      </div>
      <fieldset aria-label="Goals" className="flex min-w-0 flex-wrap content-start items-center gap-1.5">
        <span className="eyebrow mr-1.5">{goals.length > 0 ? "Goals" : "No goals"}</span>
        {goals.map((shot) => (
          <button
            key={shot.id}
            type="button"
            className="chip"
            aria-pressed={shot === chosen}
            onClick={() => setAsked(shot.id)}
          >
            <span className="size-2 rounded-full" style={{ background: SIDE_COLORS[shot.side] }} />
            {shooterOf(shot)}
            <span className="tabular-nums opacity-75">
              {shot.kind === "empty_net" ? "empty net" : formatChance(shot.xg)}
            </span>
          </button>
        ))}
      </fieldset>
    </div>
  );
}
