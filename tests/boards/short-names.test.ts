import { expect, test } from "vitest";
import { shortNamesOf } from "#lib/format/short-names.ts";

test("namesakes get as much of their names as tells them apart", () => {
  const players = [
    ["Nico Berg", "C"],
    ["Jack Holm", "C"],
    ["Luke Holm", "D"],
    ["Jared Stahl", "R"],
    ["Jordan Stahl", "C"],
    ["Elias Sand", "C"],
    ["Elias Sand", "D"],
  ].map(([name, position], id) => ({ id, name, lastName: name.split(" ")[1], position }));
  expect([...shortNamesOf(players).values()].join()).toBe(
    "Berg,J. Holm,L. Holm,Jared Stahl,Jordan Stahl,Elias Sand (C),Elias Sand (D)",
  );
});
