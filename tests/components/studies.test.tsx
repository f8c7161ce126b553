import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { StudyResult } from "#app/_shared/study-result.tsx";
import { DriftNotice } from "#components/calibration/drift-notice.tsx";
import { useProvenance } from "#components/figure/provenance.tsx";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { judgeDrift } from "#lib/metrics/drift.ts";

const view = { league: LEAGUES.demo, snapshot: { releaseName: "xg-1", lastGameDate: "2024-03-02" } };
const Dated = () => <i>{useProvenance().dataThrough}</i>;
const shown = (stored) =>
  renderToStaticMarkup(
    <StudyResult view={view} stored={stored}>
      {() => <Dated />}
    </StudyResult>,
  );

test("a page says why it has no report", () => {
  expect(shown({ state: "pending" })).toContain("Not computed yet");
  expect(shown({ state: "needs", needs: "two seasons" })).toContain("It needs two seasons.");
});

test("a report carries its own date, and says when the site has newer games", () => {
  const through = (dataThrough) => shown({ state: "ready", report: {}, dataThrough });
  expect(through("2024-03-02")).toBe("<i>2024-03-02</i>");
  expect(through("2024-03-01")).toMatch(/Newer games are not in this study yet.*<i>2024-03-01<\/i>/);
});

test("the desk raises the drift alarm only past the limit, and after enough games", () => {
  const notice = (games, goals) =>
    renderToStaticMarkup(
      <DriftNotice
        drift={judgeDrift({ season: 2023, games, goals, xg: 2000 }, { tolerance: 0.04, afterGames: 300 })}
      />,
    );
  expect(notice(300, 2100)).toMatch(/role="alert".*goals are 5% above xG, past the 4% limit/);
  expect(notice(300, 2060)).toContain("No drift alarm");
  expect(notice(299, 2100)).toContain("No drift alarm");
});
