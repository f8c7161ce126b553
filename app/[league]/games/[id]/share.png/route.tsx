import { curveStepAfter, line } from "d3-shape";
import { INK, type ShareCard, ShareFigure, shareRoute } from "#app/_shared/share-image.tsx";
import { runningXg } from "#components/games/deserved-figures.tsx";
import { VISITORS_FIRST } from "#components/games/shot-words.ts";
import { teamColors } from "#components/games/side-colors.ts";
import type { GameDetail } from "#lib/db/games/game-detail.ts";
import { formatDate, formatNumber } from "#lib/format/format.ts";
import type { Side } from "#lib/hockey/game.ts";
import type { League, LeagueId } from "#lib/hockey/league.ts";
import { formatChance, scorelineHeading } from "#lib/totals/deserved.ts";
import { loadGame, type Preview } from "../load.ts";
import { forecastWords, matchName } from "../preview-words.ts";

export const dynamic = "force-dynamic";

const [WIDTH, HEIGHT, MARGIN] = [484, 400, 12];

function Race({
  detail: { shots, game, summary },
  colors,
}: {
  detail: GameDetail;
  colors: Record<Side, string>;
}) {
  const most = Math.max(summary.home.xg, summary.away.xg, 0.1);
  const left = ({ x }: { x: number }) => MARGIN + ((WIDTH - 2 * MARGIN) * 60 * x) / game.seconds;
  const top = ({ y }: { y: number }) => HEIGHT - MARGIN - ((HEIGHT - 2 * MARGIN) * y) / most;
  const steps = line<{ x: number; y: number }>(left, top).curve(curveStepAfter);
  return (
    <div style={{ display: "flex", flexDirection: "column", gap: 12 }}>
      <div style={{ fontSize: 19, color: INK.muted }}>Expected goals through the game. Dots are goals.</div>
      <svg aria-hidden="true" width={WIDTH} height={HEIGHT}>
        <path d={`M0,${HEIGHT - MARGIN}H${WIDTH}`} stroke={INK.wash} strokeWidth={2} />
        {VISITORS_FIRST.map((side) => {
          const points = runningXg(shots, side, game.seconds);
          return (
            <g key={side}>
              <path
                d={steps(points) ?? ""}
                fill="none"
                stroke={colors[side]}
                strokeWidth={4}
                strokeLinejoin="round"
              />
              {points
                .filter(({ note }) => note)
                .map((goal) => (
                  <circle
                    key={goal.x}
                    cx={left(goal)}
                    cy={top(goal)}
                    r={9}
                    fill={colors[side]}
                    stroke={INK.paper}
                    strokeWidth={2}
                  />
                ))}
            </g>
          );
        })}
      </svg>
    </div>
  );
}

function colorsOf(league: LeagueId, { home, away }: Record<Side, { abbrev: string }>): Record<Side, string> {
  const own = teamColors(league, { home: home.abbrev, away: away.abbrev });
  return { home: own?.home.light ?? INK.blue, away: own?.away.light ?? INK.orange };
}

function previewCard(league: League, preview: Preview): ShareCard {
  const { game, series, forecast } = preview;
  const colors = colorsOf(league.id, game);
  return {
    eyebrow: [league.name, formatDate(game.date), ...series].join(" · "),
    title: matchName(game),
    lede: forecastWords(preview),
    graphic: forecast && (
      <div style={{ display: "flex", flexDirection: "column", gap: 28 }}>
        {VISITORS_FIRST.map((side) => {
          const chance = side === "home" ? forecast.homeWin : 1 - forecast.homeWin;
          return (
            <div key={side} style={{ display: "flex", flexDirection: "column", gap: 6 }}>
              <ShareFigure label={game[side].name} value={formatChance(chance)} color={colors[side]} />
              <div style={{ width: chance * WIDTH, height: 28, background: colors[side] }} />
            </div>
          );
        })}
      </div>
    ),
  };
}

export const GET = shareRoute(async (view, id, read) => {
  const { report, preview } = await loadGame(view, id, read);
  if (!report) return preview && previewCard(view.league, preview);
  const { summary, verdict } = report;
  const { series: [round, standing] = [] } = summary;
  const colors = colorsOf(view.league.id, summary);
  return {
    eyebrow: [view.league.name, formatDate(summary.date, round ? "full" : "weekday"), round]
      .filter(Boolean)
      .join(" · "),
    title: scorelineHeading(summary),
    lede: [standing, verdict.headline, verdict.detail].filter(Boolean).join(". "),
    figures: VISITORS_FIRST.map((side) => (
      <ShareFigure
        key={side}
        label={summary[side].name}
        value={`${formatNumber(summary[side].xg, "decimal1")} xG`}
        color={colors[side]}
      />
    )),
    graphic: <Race detail={report} colors={colors} />,
  };
});
