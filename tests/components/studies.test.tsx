import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { StudyResult } from "#app/_shared/study-result.tsx";
import { DriftNotice } from "#components/calibration/drift-notice.tsx";
import { useProvenance } from "#components/figure/provenance.tsx";
import { BehindTheNetWords } from "#components/methods/feature-figures.tsx";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { judgeDrift } from "#lib/validation/drift.ts";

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

test("a report says so when a game has been corrected since it ran", () => {
  const stored = { state: "ready", report: {}, dataThrough: "2024-03-02", outdated: true };
  expect(shown(stored)).toMatch(/due to be computed again.*<i>2024-03-02<\/i>/);
});

test("shots from behind the net are called overvalued only when their goals clearly fall short", () => {
  const words = (goals) =>
    renderToStaticMarkup(
      <BehindTheNetWords behind={{ shots: 4000, goals, xg: 300, variance: 270, mirrorGoals: 320 }} />,
    );
  expect(words(240)).toMatch(/overvalues.*given 7.5% in advance, and 6.0% went in/);
  expect(words(290)).toContain("right to within luck");
  expect(words(360)).toContain("undervalues");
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
