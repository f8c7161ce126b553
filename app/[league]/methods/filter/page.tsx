import { openStudy } from "#app/_shared/open-study.tsx";
import { optionsOf } from "#components/controls/hockey-selects.tsx";
import { UrlChips } from "#components/controls/url-chips.tsx";
import {
  BoostFigure,
  ConstantsFigures,
  NewcomerWords,
  ROLE_NAMES,
  SettingsTables,
} from "#components/methods/filter-figures.tsx";
import { constants } from "#components/methods/words.ts";
import { TalentFigure } from "#components/talent/talent-chart.tsx";
import { queryTrajectories } from "#lib/db/scoring/talent.ts";
import { filterSettingsSchema, ROLES } from "#lib/ekf/settings.ts";
import { formatNumber } from "#lib/format/format.ts";
import { constantsStudy } from "#lib/validation/methods/constants-study.ts";
import { filterStudy } from "#lib/validation/methods/filter-study.ts";
import { writeUpPage, writeUpTitle } from "../write-up-page.tsx";
import text from "./text.mdx";

export const generateMetadata = writeUpTitle("filter");

export default writeUpPage("filter", text, async ({ view, league, read }) => {
  // Parsed for its defaults: a snapshot of an earlier release lacks the newer constants.
  const filter = filterSettingsSchema.parse(view.snapshot.release.filter);
  const trial = await openStudy(view, constantsStudy);
  const role = read.choice("role", ROLES, "shooter");
  const study = await openStudy(view, filterStudy);
  const trajectories = await queryTrajectories(view, study.report?.[role].leaders ?? []);
  const [shooterSpread, goalieSpread] = ROLES.map((one) =>
    formatNumber(Math.sqrt(filter[one].priorVariance), "decimal2"),
  );
  return {
    ...constants({
      maxVariance: filter.maxVariance,
      boostDays: filter.boostDays,
      typical: filter.usage.typicalPowerPlay,
    }),
    shooterSpread,
    goalieSpread,
    settings: <SettingsTables filter={filter} />,
    newcomers: study.show((report) => <NewcomerWords report={report} />),
    trial: trial.show((report) => <ConstantsFigures {...report} />),
    downloads: trial.downloads({ seasons: "Each set of constants, by season" }),
    boost: <BoostFigure filter={filter} trackingStart={league.trackingStart} />,
    leaders: study.show(() => (
      <TalentFigure
        trajectories={trajectories}
        aside={<UrlChips name="role" label="Players" value={role} options={optionsOf(ROLE_NAMES)} />}
      />
    )),
  };
});
