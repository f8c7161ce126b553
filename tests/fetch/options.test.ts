import { expect, test } from "vitest";
import { fetchOption, seasonsOption } from "#workers/runtime/fetch-options.ts";
import { readSettings } from "#workers/runtime/settings.ts";

test.each([
  [undefined, []],
  ["2011-12", [2011]],
  ["2011-2012", [2011]],
  ["2011-12..2013-14", [2011, 2012, 2013]],
  ["20132014 to 20112012", [2011, 2012, 2013]],
  ["2013..", [2013, 2014]],
  ["2013-14, 2010:2011", [2010, 2011, 2013]],
  ["All", [2010, 2011, 2012, 2013, 2014]],
])("--seasons %s", (typed, seasons) => {
  expect(seasonsOption(typed, 2014)).toEqual(seasons);
});

test.each([
  ["2010-2013", "a range (2018-19..2023-24)"],
  ["3", 'cannot read "3"'],
  ["", "cannot read"],
  ["2009-10..", "from 2010-11 to 2014-15, which leaves out 2009-10"],
  ["2015-16", "leaves out 2015-16"],
])("--seasons %s is refused", (typed, message) => {
  expect(() => seasonsOption(typed, 2014)).toThrow(message);
});

test("only --live follows the feeds", () => {
  expect(fetchOption({})).toBeUndefined();
  expect(fetchOption({ live: true })).toEqual([]);
  expect(() => fetchOption({ seasons: "all" })).toThrow("--seasons needs --live");
});

test("the defaults are the leagues' addresses, a request a second, and no key", () => {
  expect(readSettings({})).toMatchObject({
    SLOTLINE_NHL_WEB_URL: "https://api-web.nhle.com/v1",
    SLOTLINE_NHL_STATS_URL: "https://api.nhle.com/stats/rest/en",
    SLOTLINE_NHL_REPORTS_URL: "https://www.nhl.com/scores/htmlreports",
    SLOTLINE_PWHL_URL: "https://lscluster.hockeytech.com/feed/index.php",
    SLOTLINE_REQUESTS_PER_SECOND: 1,
  });
  expect(readSettings({}).SLOTLINE_PWHL_KEY).toBeUndefined();
});

test("pasted settings are tidied, and bad ones are named without being quoted", () => {
  expect(
    readSettings({ SLOTLINE_NHL_WEB_URL: "http://127.0.0.1/v1/ ", SLOTLINE_PWHL_KEY: " abcd1234\n" }),
  ).toMatchObject({
    SLOTLINE_NHL_WEB_URL: "http://127.0.0.1/v1",
    SLOTLINE_PWHL_KEY: "abcd1234",
  });
  const bad = {
    SLOTLINE_PWHL_KEY: "key=abcd1234",
    SLOTLINE_PWHL_URL: "http://127.0.0.1/feed?key=abcd1234",
    SLOTLINE_USER_AGENT: "two\nlines abcd1234",
    SLOTLINE_REQUESTS_PER_SECOND: "0",
  };
  for (const [name, value] of Object.entries(bad)) {
    expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must(?!.*abcd1234)`));
  }
});
