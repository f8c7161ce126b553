import { sum } from "d3-array";
import { IntervalChart } from "#components/charts/interval-chart.tsx";
import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import { Figure } from "#components/figure/figure.tsx";
import { gameHref } from "#components/layout/addresses.ts";
import { Link } from "#components/layout/link.tsx";
import { StatTile, StatTiles } from "#components/layout/stat-tile.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import { formatDate, formatNumber } from "#lib/format/format.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import type { Total } from "#lib/validation/calibration/study.ts";
import { verdictOf } from "#lib/validation/calibration/verdict.ts";
import { gapWords, strengthWords } from "#lib/validation/calibration/words.ts";
import type { ShotReport, WorkedShot } from "#lib/validation/methods/shot-study.ts";
import { VARIANT_NAMES } from "#lib/validation/words.ts";
import { IMPUTED_XG, PENALTY_SHOT_XG } from "#lib/xg/empty-net.ts";
import { SHOT_KINDS, type ShotKind } from "#lib/xg/shots.ts";
import { VARIANT_LABELS, VARIANTS } from "#lib/xg/variants.ts";
import { constant } from "./words.ts";

const STAGES = [
  {
    name: "Place",
    does: "Turn the play to face one net, and correct for the arena's scorer.",
    href: "./rinks",
  },
  { name: "Describe", does: "Measure the shot and the play before it.", href: "./features" },
  { name: "Value", does: "Score the chance with a fit made on earlier games.", href: "./coefficients" },
  {
    name: "Adjust",
    does: "Add the league's level, the shooter and the goalie. Only then learn the result.",
    href: "./filter",
  },
  { name: "Add up", does: "Sum by player, team, game and strength.", href: "../skaters" },
];

export function ChainStages() {
  return (
    <div>
      <ol className="grid gap-x-5 gap-y-3 text-sm sm:grid-cols-5">
        {STAGES.map(({ name, does, href }, at) => (
          <li key={name} className="border-t-2 border-accent pt-2">
            <Link href={href} className="link font-semibold">
              {at + 1}. {name}
            </Link>
            <span className="mt-1 block text-muted">{does}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function WorkedShotFigure({ league, shot }: { league: LeagueId; shot: WorkedShot }) {
  const signed = (logit: number) => formatNumber(logit, "signed2");
  const [alone, both] = [shot.xg.unadjusted, shot.xg.fully_adj].map((xg) => formatNumber(xg, "percent1"));
  return (
    <>
      <p>
        Take a shot from {formatNumber(shot.feet)} ft in{" "}
        <Link href={gameHref(league, shot.gameId)}>a game on {formatDate(shot.date)}</Link>. We chose it
        because both talent terms are large; on most shots the four values lie much closer together.
      </p>
      <Figure
        id="worked-shot"
        title={`Worth ${alone} between average players, the shot was worth ${both} between these two`}
        subtitle="The four terms in log odds, and the four values made from them"
      >
        <StatTiles>
          <StatTile label="The chance itself" value={signed(shot.baseLogit)} />
          <StatTile label="Environment" value={signed(shot.environment)} />
          <StatTile label="Shooter, added" value={signed(shot.shooterTalent)} />
          <StatTile label="Goalie, subtracted" value={signed(shot.goalieTalent)} />
        </StatTiles>
        <IntervalChart
          label="One shot's four values"
          mark="bar"
          x={{ label: "Chance of a goal", format: "percent1" }}
          rows={VARIANTS.map((variant) => ({ label: VARIANT_LABELS[variant], value: shot.xg[variant] }))}
        />
      </Figure>
    </>
  );
}

export function VariantGapFigure({ totals }: { totals: readonly Total[] }) {
  const shown = totals.filter(
    ({ season, strength, variant }) =>
      season === null && strength !== "all" && ["unadjusted", "shooter_adj"].includes(variant),
  );
  const [alone, withShooters] = VARIANTS.map((variant) =>
    shown.find((total) => total.strength === "pp" && total.variant === variant),
  );
  if (!alone || !withShooters) return null;
  const { ruling, text } = verdictOf(withShooters);
  return (
    <>
      <p>
        Over all seasons, power-play xG with shooters {ruling}. {text}
      </p>
      <IntervalFigure
        id="variant-gap"
        title={`Power-play goals ran ${gapWords(alone.gap.value)} plain xG, and ${gapWords(withShooters.gap.value)} xG with shooters`}
        subtitle="Goals over expected goals, all seasons"
        note="Lines show the likely range (95%)."
        label="Goals against xG, without shooters and with them"
        x={{ label: "Goals above or below xG", format: "signedPercent1" }}
        references={[{ x: 0 }]}
        rows={shown.map(({ strength, variant, gap }) => ({
          label: strengthWords(strength),
          series: VARIANT_NAMES[variant],
          ...gap,
        }))}
      />
    </>
  );
}

const KINDS: Record<ShotKind, { kind: string; value: string }> = {
  modelled: { kind: "At a goalie", value: "The full model" },
  empty_net: { kind: "At an empty net", value: "A small regression on place" },
  penalty_shot: { kind: "Penalty shot", value: `Always ${constant(PENALTY_SHOT_XG)}` },
  imputed: { kind: "No place recorded", value: `Always ${constant(IMPUTED_XG)}` },
};

export function KindsTable({ kinds }: Pick<ShotReport, "kinds">) {
  const total = sum(Object.values(kinds));
  return (
    <DataTable
      id="kinds"
      label="Shots by how they are valued, all seasons"
      columns={[
        { id: "kind", label: "Shot" },
        { id: "value", label: "Value", wrap: true },
        { id: "shots", label: "Shots", format: "integer" },
        { id: "share", label: "Share", format: "percent2" },
      ]}
      rows={SHOT_KINDS.map((kind) => ({ ...KINDS[kind], shots: kinds[kind], share: kinds[kind] / total }))}
    />
  );
}
