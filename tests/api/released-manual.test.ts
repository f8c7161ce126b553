// What the manual of 0.2.0 told people to type must still run. `released/0.2.0.json` is what its API promised.
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { GET as health } from "#app/api/health/route.ts";
import { STUDIES } from "#lib/validation/registry.ts";
import { apiAt } from "#tests/support/api.ts";
import { runCli } from "#tests/support/cli.ts";
import { runRatings } from "#tests/support/datasets.ts";
import { publishSmallLeague } from "#tests/support/small-league.ts";
import { ask } from "#tests/support/whole-site.ts";
import manifest from "../../package.json";
import released from "./released/0.2.0.json";

const words = (text) => text.match(/\S+/g) ?? [];

let site;
let values;
beforeAll(async () => {
  site = await publishSmallLeague();
  await runRatings(site.context);
  vi.stubEnv("DATABASE_URL", site.url);
  values = {
    ...{ season: "2021-22 all", through: "2021-22", from: "2021-10-01", to: "2022-06-30", team: "NEW" },
    ...{ type: "regular playoffs all", strength: "all 5v5 ev pp pk en", venue: "home away" },
    ...{ variant: "unadjusted shooter_adj goalie_adj fully_adj", rate: "totals per60", order: "asc desc" },
    ...{ flurry: "true", scoreVenue: "true", split: "true", position: "F D C L R", minToi: "1" },
    ...{ columns: "all", sort: "name", page: "1", limit: "1000" },
  };
});
afterAll(() => site.drop());

const slotline = (line) => runCli(words(line), site.env);

test("every endpoint answers, and keeps its parameters and fields", async () => {
  const { paths } = await ask("/openapi.json");
  for (const [path, { parameters, fields }] of Object.entries(released.endpoints)) {
    expect
      .soft(
        paths[path].get.parameters.map(({ name }) => name),
        path,
      )
      .toEqual(expect.arrayContaining(words(parameters)));
    if (path.includes("{study}")) continue;
    const id = path.includes("games/") ? site.games[0].id : site.traded;
    const { data } = await ask(
      path.replace("{league}", "demo").replace("{id}", id).replace("{abbrev}", "NEW"),
    );
    expect.soft(Object.keys(data[0]), path).toEqual(expect.arrayContaining(words(fields)));
  }
  expect((await health()).status).toBe(200);
});

test("a leaderboard takes every value of every filter, and keeps its presets and metrics", async () => {
  const queries = Object.entries(values).flatMap(([name, all]) =>
    words(all).map((value) => `skaters?${name === "through" ? "season=2020-21&" : ""}${name}=${value}`),
  );
  queries.push("skaters?season=2021-22&strength=5v5&sort=ixg&limit=5");
  for (const [subject, { presets, metrics }] of Object.entries(released.boards)) {
    queries.push(...words(presets).map((preset) => `${subject}?preset=${preset}`));
    queries.push(`${subject}?columns=${words(metrics)}`);
  }
  for (const query of queries) {
    const answer = await ask(`/demo/${query}`);
    expect.soft(answer.error, query).toBeUndefined();
    expect
      .soft(Object.keys(answer), query)
      .toEqual(
        expect.arrayContaining(
          words("data total page limit next release lastGameDate source filters coverage"),
        ),
      );
  }
});

test("a download is a named file with its total, and the peers' studies keep their tables", async () => {
  const reply = await apiAt("/demo").get("/goalies?from=2021-10-01&format=csv");
  expect(reply.headers.get("content-disposition")).toMatch(/filename=.*\.csv/);
  expect((await reply.text()).trim().split("\n")).toHaveLength(
    Number(reply.headers.get("x-total-count")) + 1,
  );

  const noFiles = { comparisons: [], powerPlay: [], matches: [], agreements: [], contests: [] };
  const tablesOf = (study) => Object.keys(STUDIES.find(({ id }) => id === study).tables(noFiles));
  expect(tablesOf("peers")).toEqual(expect.arrayContaining(["scores", "power_play"]));
  expect(tablesOf("peer-totals")).toEqual(expect.arrayContaining(["agreement", "contests"]));
});

test.each([
  ["shots --season 2021-22", released.endpoints["/{league}/shots"].fields],
  [
    "skaters --season 2021-22 --strength 5v5",
    `player_id name position team ${released.boards.skaters.metrics}`,
  ],
  ["goalies --min-toi 1", `player_id name ${released.boards.goalies.metrics}`],
  ["teams", `team_id name xgf_unadjusted ${released.boards.teams.metrics}`],
  ["features --season 2020-21 --through 2021-22", "goal offset"],
])("export %s writes its columns", async (args, columns) => {
  const { code, stdout } = await slotline(`export ${args} --league demo`);
  const [header, firstRow] = stdout.split(/\r?\n/);
  expect({ code, firstRow }).toEqual({ code: 0, firstRow: expect.stringContaining(",") });
  expect(header.split(",")).toEqual(expect.arrayContaining(words(columns)));
});

// Other suites run these to their end. Here a last, unknown option stops each once the rest have been accepted.
test.each([
  "start --archive a --archive b --live --seasons all",
  "worker --live --seasons all",
  "sync --league pwhl --seasons 2023-24..2024-25",
  "import a.csv b.zip --source Notes --league pwhl --season 2024-25 --strength all",
  "export shots --from 1 --to 1 --type 1 --team 1 --venue 1 --position 1 --rate 1 --variant 1 --flurry --score-venue --split --sort 1 --order 1 --game 1 --shooter 1 --goalie 1",
  "status --json",
  "refit --league nhl",
  "rollback --league nhl",
  "tune --league nhl --before 2023-24",
  "starter --league nhl",
  "web",
  "build",
])("%s is understood", async (line) => {
  expect((await slotline(`${line} --stop-here`)).stderr).toMatch(
    new RegExp(`^error: unknown option '--stop-here'.*slotline help ${words(line)[0]}"`, "s"),
  );
});

test("npm keeps its scripts", () => {
  expect(Object.keys(manifest.scripts)).toEqual(
    expect.arrayContaining(words("start test test:package tune bench")),
  );
});
