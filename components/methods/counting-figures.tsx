import { bisectRight, extent, groups } from "d3-array";
import { COLORS, sequentialColor } from "#components/charts/colors.ts";
import { Legend } from "#components/charts/legend.tsx";
import { Figure } from "#components/figure/figure.tsx";
import { teamHref } from "#components/layout/addresses.ts";
import { StatTile, StatTiles } from "#components/layout/stat-tile.tsx";
import { Rink } from "#components/rink/rink.tsx";
import { DataTable } from "#components/table/data-table.tsx";
import { formatCount, formatNumber, upperFirst } from "#lib/format/format.ts";
import type { LeagueId } from "#lib/hockey/league.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import type { Comparison } from "#lib/validation/compare-models.ts";
import type { CountingModel, CountingSeason } from "#lib/validation/methods/counting-study.ts";
import type { CountingArtifact } from "#lib/xg/rivals/counting.ts";
import { ZONES } from "#lib/xg/rivals/zones.ts";

/** One scale for all eight maps, so that they can be compared. */
const STEPS = [0.025, 0.05, 0.075, 0.1, 0.15];
const SHADES = [...[0.3, 0.46, 0.64, 0.82, 1].map((share) => sequentialColor(share)), COLORS.ink];
const NEAREST_X = 10;

export function countingLabel({ traits }: CountingArtifact): string {
  return upperFirst(traits.join(" + ") || "trivial");
}

function fallbackOf({ fallback }: CountingArtifact) {
  return {
    share: fallback.shots > 0 ? fallback.share : null,
    value: fallback.shots > 0 ? fallback.xg : null,
  };
}

export function CountingSummary({ counted, scores }: { counted: CountingSeason; scores?: Comparison }) {
  const lossOf = (id: string) => scores?.models.find((model) => model.id === id)?.logLoss ?? null;
  const rows = counted.models.map(({ id, table }) => ({
    ...{ id, label: countingLabel(table), categories: table.categories.length, logLoss: lossOf(id) },
    ...fallbackOf(table),
  }));
  const [best] = rows
    .filter(({ logLoss }) => logLoss !== null)
    .sort((a, b) => Number(a.logLoss) - Number(b.logLoss));
  const ours = lossOf("unadjusted");
  return (
    <>
      {best && ours !== null && (
        <p>
          In {seasonLabel(counted.season)} the most accurate of the eight was “{best.label}”, with a log loss
          of {formatNumber(best.logLoss, "decimal4")}. The published model{" "}
          {ours < Number(best.logLoss) ? "beat it, at" : "lost to it, at"} {formatNumber(ours, "decimal4")}.
          Lower is better.
        </p>
      )}
      <DataTable
        id="eight"
        label={`The eight counting models, ${seasonLabel(counted.season)}`}
        columns={[
          {
            id: "label",
            label: "Sorted by",
            href: `?season=${seasonLabel(counted.season)}&model={id}#one-model-in-full`,
          },
          { id: "logLoss", label: "Log loss", format: "decimal4", good: "low" },
          {
            id: "categories",
            label: "Categories",
            format: "integer",
            definition: "Those large enough to stand alone.",
          },
          {
            id: "share",
            label: "Fallback share",
            format: "percent2",
            definition: "The shots pooled into the fallback.",
          },
          { id: "value", label: "Fallback xG", format: "decimal4" },
        ]}
        rows={rows}
      />
    </>
  );
}

function stepLabel(step: number): string {
  const [from, to] = [STEPS[step - 1], STEPS[step]].map((edge) => edge && roundTo(100 * edge, 1));
  if (!from) return `Under ${to}%`;
  return to ? `${from} to ${to}%` : `${from}% or more`;
}

export function CountingMap({
  counted,
  model: { table, values },
}: {
  counted: CountingSeason;
  model: CountingModel;
}) {
  const shots = counted.spots
    .map(([x, y], at) => ({ x, y, xg: values[at] }))
    .filter(({ x }) => x >= NEAREST_X);
  const steps = groups(shots, ({ xg }) => bisectRight(STEPS, xg)).sort(([a], [b]) => a - b);
  const [low, high] = extent(values).map((xg) => formatNumber(xg, "percent1"));
  const { share, value } = fallbackOf(table);
  return (
    <>
      <StatTiles>
        <StatTile
          label="Categories"
          value={formatNumber(table.categories.length)}
          detail={`From ${formatCount(table.shots, "earlier shot")}`}
        />
        <StatTile
          label="Fallback's share"
          value={formatNumber(share, "percent2")}
          detail={share === null ? "None is needed" : formatCount(table.fallback.shots, "shot")}
        />
        {value !== null && <StatTile label="Fallback's value" value={formatNumber(value, "decimal4")} />}
      </StatTiles>
      <Figure
        id="counting-map"
        title={`${countingLabel(table)}: ${low === high ? `every shot is worth ${low}` : `these shots are worth from ${low} to ${high}`}`}
        subtitle={`An even sample of ${formatNumber(shots.length)} of the ${formatCount(counted.shots, "shot")} of ${seasonLabel(counted.season)}, by their category's goal rate`}
        csv={shots}
      >
        <Legend entries={steps.map(([step]) => ({ label: stepLabel(step), color: SHADES[step] }))} />
        <div className="max-w-lg">
          <Rink
            view="half"
            from={NEAREST_X - 2}
            label="Shots on the ice, coloured by this model's value"
            underlay={
              table.traits.includes("zone") && (
                <path
                  d={ZONES.map(({ outline }) => `M${outline.join("L")}Z`).join("")}
                  fill="none"
                  stroke={COLORS.ink}
                  strokeWidth={0.2}
                />
              )
            }
          >
            {steps.map(([step, own]) => (
              <path
                key={step}
                d={own.map(({ x, y }) => `M${x},${y}h0`).join("")}
                stroke={SHADES[step]}
                strokeWidth={1.25}
                strokeLinecap="round"
              />
            ))}
          </Rink>
        </div>
      </Figure>
    </>
  );
}

export function CategoriesTable({ table }: { table: CountingArtifact }) {
  const nameOf = (level: string) => ZONES.find(({ id }) => id === level)?.label.toLowerCase() ?? level;
  const rows = table.categories.map(({ levels, ...count }) => ({
    ...count,
    label: upperFirst(levels.map(nameOf).join(", ") || "every shot"),
  }));
  return (
    <DataTable
      id="categories"
      label={`${countingLabel(table)}: categories`}
      sort="-xg"
      pageSize={12}
      columns={[
        { id: "label", label: "Category" },
        { id: "shots", label: "Shots", format: "integer" },
        { id: "goals", label: "Goals", format: "integer" },
        { id: "xg", label: "xG", format: "decimal4" },
      ]}
      rows={
        table.fallback.shots > 0 ? [...rows, { ...table.fallback, label: "Fallback", highlight: true }] : rows
      }
    />
  );
}

export function TeamsTable({
  league,
  counted,
  model,
}: {
  league: LeagueId;
  counted: CountingSeason;
  model: CountingModel;
}) {
  const season = seasonLabel(counted.season);
  return (
    <DataTable
      id="teams"
      label={`${countingLabel(model.table)}: teams, ${season}`}
      sort="-xgShare"
      pageSize={16}
      columns={[
        { id: "team", label: "Team", href: teamHref(league, "{team}", `season=${season}`) },
        { id: "gf", label: "GF", name: "Goals for", format: "integer" },
        { id: "ga", label: "GA", name: "Goals against", format: "integer" },
        { id: "goalShare", label: "GF%", name: "Share of goals", format: "percent1" },
        { id: "xgf", label: "xGF", name: "Expected goals for", format: "decimal1" },
        { id: "xga", label: "xGA", name: "Expected goals against", format: "decimal1" },
        { id: "xgShare", label: "xGF%", name: "Share of expected goals", format: "percent1" },
      ]}
      rows={model.teams.map((team) => ({
        ...team,
        goalShare: team.gf + team.ga > 0 ? team.gf / (team.gf + team.ga) : null,
        xgShare: team.xgf / (team.xgf + team.xga),
      }))}
    />
  );
}
