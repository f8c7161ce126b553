import { expect, test } from "vitest";
import { searchIndex } from "#app/api/search/search-index.ts";

const entry = (name, prominence = 1, more = {}) => ({
  kind: "skater",
  id: name,
  name,
  detail: "",
  href: "",
  prominence,
  ...more,
});
const search = searchIndex([
  entry("Tim Stützle"),
  entry("Mads Søgaard", 1, { kind: "goalie" }),
  entry("Ryan O'Reilly"),
  entry("J.T. Miller"),
  entry("Marie-Philip Poulin"),
  entry("Auston Matthews", 1.4),
  entry("Mike Matheson"),
  entry("Connor McDavid"),
  entry("Sebastian Aho", 1.1, { id: "defender" }),
  entry("Sebastian Aho", 1.4, { id: "centre" }),
  entry("Toronto Maple Leafs", 1.5, { kind: "team", aliases: "TOR" }),
]);

test.each([
  ["stutzle", "Tim Stützle"],
  ["STÜTZLE", "Tim Stützle"],
  ["stuetzle", "Tim Stützle"],
  ["sogaard", "Mads Søgaard"],
  ["oreilly", "Ryan O'Reilly"],
  ["o’reilly", "Ryan O'Reilly"],
  ["jt miller", "J.T. Miller"],
  ["poulin, marie", "Marie-Philip Poulin"],
  ["austin mathews", "Auston Matthews"],
  ["mcdaivd", "Connor McDavid"],
  ["mat", "Auston Matthews"],
  ["tor", "Toronto Maple Leafs"],
  ["leafs", "Toronto Maple Leafs"],
])("%s finds %s", (query, name) => {
  expect(search(query)[0].name).toBe(name);
});

test("namesakes are both offered, the better known first", () => {
  expect(search("aho").map((hit) => hit.id)).toEqual(["centre", "defender"]);
});

test("a search can be held to some kinds", () => {
  expect(search("ma", ["goalie"]).map((hit) => hit.name)).toEqual(["Mads Søgaard"]);
});

test.each(["", "  ", "zzzzzz", "\0", "(*", "__proto__"])("%j finds nothing", (query) => {
  expect(search(query)).toEqual([]);
});
