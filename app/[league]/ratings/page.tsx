import { leaguePage, leagueTitle } from "#app/_shared/league-page.tsx";
import { UrlChips } from "#components/controls/url-chips.tsx";
import { IntervalFigure } from "#components/figure/chart-figures.tsx";
import { Figure } from "#components/figure/figure.tsx";
import { Link } from "#components/layout/link.tsx";
import { Columns, Section } from "#components/layout/section.tsx";
import { intervalOf } from "#components/ratings/margin.ts";
import { NotRated } from "#components/ratings/not-rated.tsx";
import { RatedScatter } from "#components/ratings/rated-scatter.tsx";
import { RatingsHeader } from "#components/ratings/ratings-header.tsx";
import { metricIds } from "#lib/boards/catalogue.ts";
import { loadSkaterBoard } from "./skater-board.tsx";

export const generateMetadata = leagueTitle("Ratings", "RAPM with error bars, and Net Rating in its parts.");

const PRESETS = [
  {
    value: "overview",
    label: "Overview",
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

export default leaguePage(
  async (context) => {
    const { league, read } = context;
    const preset = read.find("preset", PRESETS, ({ value }) => value) ?? PRESETS[0];
    const board = await loadSkaterBoard(context, preset);
    const header = (
      <RatingsHeader
        league={league}
        season={board?.head.season}
        to={board?.to}
        title="Who makes a team better"
        answer={board?.answer}
        lede={
          <>
            <Link href={`/${league.id}/methods/rapm`} className="link">
              RAPM
            </Link>{" "}
            separates a skater from linemates, opponents and easy minutes.{" "}
            <Link href={`/${league.id}/methods/net-rating`} className="link">
              Net Rating
            </Link>{" "}
            makes no such allowance, and counts the chances in goals.
          </>
        }
      />
    );
    if (!board)
      return (
        <>
          {header}
          <NotRated />
        </>
      );

    const { points, scope } = board;
    const leaders = points.rows
      .flatMap((row) => {
        const interval = intervalOf(row, "rapm");
        return interval ? { ...interval, label: row.name, href: points.hrefOf(row) } : [];
      })
      .sort((a, b) => b.value - a.value)
      .slice(0, LEADERS);
    return (
      <>
        {header}
        <div className="space-y-4">
          {board.controls}
          <UrlChips
            name="preset"
            label="Columns"
            value={preset.value}
            options={PRESETS.map(({ value, label }) => ({ value, label }))}
            clears={["sort", "order"]}
          />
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
  },
  { needsShifts: "Ratings" },
);
