import fc from "fast-check";
import { expect, test } from "vitest";
import { luckWords, splitLuck } from "#lib/totals/luck.ts";

const shots = (count, goals, xg, xgWithTalent) =>
  Array.from({ length: count }, (_, index) => ({ goal: index < goals, xg, xgWithTalent }));

test("a hot shooter's extra goals are split into record and luck, with the binomial tail", () => {
  const split = splitLuck(shots(10, 8, 0.3, 0.5));
  expect(split).toEqual({ goals: 8, average: 3, record: 2, luck: 3, chance: expect.closeTo(56 / 1024, 12) });
  expect(luckWords("Roy", "skaters", split)).toBe(
    "Roy scored 5.0 more goals than an average shooter would on the same shots. Roy's past record pointed to 2.0 more, which leaves 3.0 to good luck. About one shooter in 18 is that lucky.",
  );
});

test("for a goalie, more goals than the record pointed to are bad luck", () => {
  expect(luckWords("Roy", "goalies", splitLuck(shots(100, 9, 0.1, 0.08)))).toBe(
    "Roy allowed 1.0 fewer goals than an average goalie would on the same shots. Roy's past record pointed to 2.0 fewer, which leaves 1.0 to bad luck. That much luck is ordinary.",
  );
});

test("a drought is measured by the lower tail, and the rarest luck is not given a figure", () => {
  const split = splitLuck(shots(20, 0, 0.5, 0.5));
  expect(split.chance).toBeCloseTo(0.5 ** 20, 12);
  expect(luckWords("Roy", "skaters", split)).toMatch(
    /average result, .* bad luck\. Fewer than one shooter in 1,000 is that unlucky\.$/,
  );
});

test("the parts add up to the goals as they are shown", () => {
  const chance = fc.double({ min: 0.001, max: 0.9, noNaN: true });
  const shot = fc.record({ goal: fc.boolean(), xg: chance, xgWithTalent: chance });
  fc.assert(
    fc.property(fc.array(shot, { maxLength: 40 }), (taken) => {
      const { goals, average, record, luck } = splitLuck(taken);
      expect(average + record + luck).toBeCloseTo(goals, 9);
    }),
    { seed: 1 },
  );
});
