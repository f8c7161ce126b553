import { expect, test } from "vitest";
import { search as searchAll, searchIndex } from "#app/api/search/search-index.ts";

const entry = (name, prominence = 1, more = {}) => ({
  kind: "skater",
  id: name,
  name,
  detail: "",
  href: `/${more.id ?? name}`,
  lastName: name.split(" ").at(-1),
  prominence,
  ...more,
});
const index = searchIndex([
  entry("Alex Ovechkin"),
  entry("Mitch Marner"),
  entry("Sam Poulin"),
  entry("JJ Peterka"),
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
  entry("Toronto Maple Leafs", 1.5, { kind: "team", alias: "TOR" }),
]);
const search = (query, kinds) => searchAll([index], query, kinds);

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
  ["alexander ovechkin", "Alex Ovechkin"],
  ["ovechkin, sasha", "Alex Ovechkin"],
  ["alexander ovetchkin", "Alex Ovechkin"],
  ["mitchell mar", "Mitch Marner"],
  ["michael matheson", "Mike Matheson"],
  ["john-jason peterka", "JJ Peterka"],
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

test("another first name is another player", () => {
  expect(search("gordon ovechkin")).toEqual([]);
});

test("the first league leads, unless another has the very name or the only true match", () => {
  const term = (href) => entry("Log loss", 1, { kind: "term", href });
  const indexes = [
    [entry("Sam Poulin"), entry("Sarah Nurser"), entry("Anna Miller"), term("/first")],
    [entry("Marie-Philip Poulin", 1.4), entry("Sarah Nurse"), entry("Hannah Miller"), term("/second")],
  ].map(searchIndex);
  const found = (query) => searchAll(indexes, query).map(({ href }) => href.slice(1));
  expect(found("poulin")).toEqual(["Sam Poulin", "Marie-Philip Poulin"]);
  expect(found("sarah nurse")).toEqual(["Sarah Nurse", "Sarah Nurser"]);
  expect(found("hannah mill")).toEqual(["Hannah Miller"]);
  expect(found("log loss")).toEqual(["first"]);
});

test.each(["", "  ", "zzzzzz", "\0", "(*", "__proto__"])("%j finds nothing", (query) => {
  expect(search(query)).toEqual([]);
});
