import { openStudy } from "#app/_shared/open-study.tsx";
import { seasonsOf } from "#app/_shared/query.ts";
import { Controls } from "#components/controls/controls.tsx";
import { SeasonSelect } from "#components/controls/hockey-selects.tsx";
import { UrlChips } from "#components/controls/url-chips.tsx";
import {
  CategoriesTable,
  CountingMap,
  CountingSummary,
  countingLabel,
  TeamsTable,
} from "#components/methods/counting-figures.tsx";
import { constant, countedShots } from "#components/methods/words.ts";
import { countingField, countingStudy } from "#lib/validation/methods/counting-study.ts";
import { modelStudy, tableField } from "#lib/validation/model-table.ts";
import { LEAST_GOALS, LEAST_SHOTS } from "#lib/xg/rivals/counting.ts";
import { writeUpPage, writeUpTitle } from "../write-up-page.tsx";
import text from "./text.mdx";

const OPENING_MODEL = "counting-zone";
const PAGES = ["categories-page", "teams-page"];

export const generateMetadata = writeUpTitle("counting");

export default writeUpPage("counting", text, async ({ view, league, read }) => {
  const seasons =
    (await openStudy(view, countingStudy, ["seasons"])).report?.seasons ?? seasonsOf(view.snapshot);
  const season = read.season(seasons);
  const study = await openStudy(view, countingStudy, [countingField(season)]);
  const counted = study.report?.[countingField(season)];
  const model =
    counted &&
    (read.find("model", counted.models, ({ id }) => id) ??
      counted.models.find(({ id }) => id === OPENING_MODEL));
  const field = tableField({ season, strength: "all" });
  const scores = (await openStudy(view, modelStudy, [field])).report?.[field];
  return {
    leastShots: LEAST_SHOTS,
    leastGoals: LEAST_GOALS,
    windowGames: constant(view.snapshot.release.schedule.windowGames),
    counted: countedShots(league),
    summary: study.show(
      () =>
        counted && (
          <>
            <Controls>
              <SeasonSelect seasons={seasons} value={season} clears={PAGES} />
            </Controls>
            <CountingSummary counted={counted} scores={scores} />
          </>
        ),
    ),
    model: study.show(
      () =>
        counted &&
        model && (
          <>
            <UrlChips
              name="model"
              label="Counting model"
              value={model.id}
              clears={PAGES}
              options={counted.models.map(({ id, table }) => ({ value: id, label: countingLabel(table) }))}
            />
            <CountingMap counted={counted} model={model} />
            <CategoriesTable table={model.table} />
          </>
        ),
    ),
    teams: study.show(
      () => counted && model && <TeamsTable league={league.id} counted={counted} model={model} />,
    ),
    downloads: study.downloads({ categories: "Every model's categories", teams: "Every model's teams" }),
  };
});
