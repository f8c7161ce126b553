import { renderToStaticMarkup } from "react-dom/server";
import { expect, test, vi } from "vitest";
import { GameOn } from "#components/in-game/game-on.tsx";
import { useInGame } from "#components/in-game/use-in-game.ts";
import { gameNowOf } from "#lib/forecasts/game-now.ts";
import { fitWinModel } from "#lib/ratings/win-probability.ts";

vi.mock("#components/in-game/use-in-game.ts");

const fixture = { id: 7, type: "regular", home: { name: "Gulls" }, away: { name: "Terns" } };
const stakes = { home: { ifWin: 0.6, ifLoss: 0.4 }, away: { ifWin: 0.3, ifLoss: 0.1 } };

function textOf(clock, winModel) {
  const reading = { clock, score: { home: 2, away: 1 }, game: null };
  vi.mocked(useInGame).mockReturnValue({
    game: gameNowOf(fixture, reading, { winModel, stakes, shots: null }, 0),
    now: 0,
  });
  const page = (
    <GameOn league="pwhl" gameId={7} places={{ home: "Port", away: "Cape" }} series={[]}>
      Preview
    </GameOn>
  );
  return renderToStaticMarkup(page)
    .replace(/<[^>]*>/g, " ")
    .replaceAll("&#x27;", "'")
    .replaceAll("’", "'");
}

test("a score and a clock give a win probability, which weighs the playoff chances", () => {
  const text = textOf({ phase: "playing", time: { period: 2, secondsLeft: 60 } }, () => 0.75);
  expect(text).toMatch(/Cape's chance .* is 15%, and Port's is 55%/);
  expect(text).toMatch(/Gulls to win +75%/);
  expect(text).toContain("there are no shots to show");
});

test("a score alone is shown alone, and a final one settles the playoff chances", () => {
  const model = fitWinModel({});
  const text = textOf({ phase: "playing", time: null }, model);
  expect(text).toMatch(/Gulls\s2, Terns\s1/);
  expect(text).not.toContain("%");
  expect(textOf({ phase: "final", time: null }, model)).toMatch(/is 10%, and Port's is 60%/);
});
