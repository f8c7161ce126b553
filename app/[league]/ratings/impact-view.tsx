import type { ReactNode } from "react";
import type { PageContext } from "#app/_shared/league-page.tsx";
import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import { Figure } from "#components/figure/figure.tsx";
import { Columns, Section } from "#components/layout/section.tsx";
import { intervalOf } from "#components/ratings/margin.ts";
import { RatedScatter } from "#components/ratings/rated-scatter.tsx";
import { metricIds } from "#lib/boards/catalogue.ts";
import { loadSkaterBoard, type RatingColumns } from "./skater-board.tsx";

export const IMPACT_PRESETS = [
  {
    value: "overview",
    label: "Other ratings",
    columns: metricIds("gp toi rapm rapm_off rapm_def rapm_pp rapm_pk net_rating xgax wpax"),
    margins: metricIds("rapm net_rating"),
  },
  {
    value: "rapm",
    label: "RAPM with margins",
    columns: metricIds("toi_5v5 rapm rapm_off rapm_def toi_pp rapm_pp toi_pk rapm_pk"),
    margins: metricIds("rapm rapm_off rapm_def rapm_pp rapm_pk"),
  },
  {
    value: "net",
    label: "Net Rating in parts",
    columns: metricIds("gp toi net_rating net_rating_per60 net_5v5_off net_pp net_5v5_def net_pace net_pk"),
    margins: metricIds("net_rating"),
  },
  {
    value: "company",
    label: "Teammates and competition",
    columns: metricIds("gp toi_5v5 rapm qot qoc qot_toi qoc_toi"),
    margins: metricIds("rapm"),
  },
];
const LEADERS = 13;

const UNITS =
  "Units: RAPM is in expected goals per 60 minutes, Net Rating in goals, xGAx in expected goals, and WPAx in wins.";

/** The ratings page's table and charts of RAPM and the other ratings. Null until a season is rated. */
export async function loadImpactView(context: PageContext, preset: RatingColumns, chips: ReactNode) {
  const { league } = context;
  const board = await loadSkaterBoard(context, preset);
  if (!board) return null;
  const { points, scope } = board;
  const leaders = points.rows
    .flatMap((row) => {
      const interval = intervalOf(row, "rapm");
      return interval ? { ...interval, label: row.name, href: points.hrefOf(row) } : [];
    })
    .sort((a, b) => b.value - a.value)
    .slice(0, LEADERS);
  const body = (
    <>
      <div className="space-y-4">
        {board.controls}
        {chips}
        <p className="text-sm text-muted">{UNITS}</p>
        {board.table}
      </div>
      {leaders.length > 0 && (
        <Section
          title="How sure, and at which end"
          more={{ href: `/${league.id}/validation/ratings`, label: "Do ratings predict next season?" }}
        >
          <Columns>
            <IntervalFigure
              id="rapm-leaders"
              title={`${leaders[0].label} does the most to tilt the ice at 5 on 5`}
              subtitle={scope}
              note="Lines show the likely range (95%): where two overlap a lot, their order is a toss-up."
              label="The highest RAPM estimates with their intervals"
              rows={leaders}
              x={{ label: "xG difference added per 60 minutes", format: "signed2", zero: true }}
              references={[{ x: 0, label: "Average" }]}
            />
            <Figure id="rapm-ends" title="Who helps at which end of the ice" subtitle={scope}>
              <RatedScatter
                {...points}
                label="Each skater's RAPM offence and defence"
                x={{ metric: "rapm_off", label: "xG added per 60 minutes", format: "signed1" }}
                y={{ metric: "rapm_def", label: "xG prevented per 60 minutes", format: "signed1" }}
                references={[{ x: 0 }, { y: 0 }]}
                quadrants={{
                  topRight: "Both ends",
                  topLeft: "Own end only",
                  bottomRight: "Attack only",
                  bottomLeft: "Neither",
                }}
              />
            </Figure>
          </Columns>
        </Section>
      )}
    </>
  );
  return { season: board.head.season, to: board.to, answer: board.answer, body };
}
