import { z } from "zod";
import { choice, FilterError, seasonParam } from "#lib/boards/params.ts";
import { queryProjectedSeasons, queryProjections } from "#lib/db/projections/queries.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { HORIZONS } from "#lib/ratings/projections/projector.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import type { SeasonTable } from "./season-table.ts";

const filters = z.object({
  season: seasonParam.optional().describe("The season projected. The one after the latest, unless given."),
  horizon: choice(HORIZONS)
    .default("season")
    .describe(
      "season: the whole of it, from earlier seasons alone. rest: the games that are left of the latest.",
    ),
});

const figure = (meaning: string) => z.number().nullable().describe(meaning);
const ranged = (name: string, meaning: string) => ({
  [name]: figure(meaning),
  [`${name}_low`]: figure("The low end of an 80% range."),
  [`${name}_high`]: figure("The high end."),
});
const rounded = (value: number | null) => value && roundTo(value, 3);

export const projections: SeasonTable<typeof filters> = {
  name: "projections",
  summary: "Each player's projected regular season, with 80% ranges",
  filters,
  row: z.object({
    player_id: z.int().describe("The league's id for the player."),
    name: z.string().describe("In full."),
    position: z.string().describe("C, L, R, D or G; F for a forward whose position is not given."),
    season: z.string().describe("The season projected."),
    team: z.string().describe("The last team played for when the projection was made."),
    age: z.int().nullable().describe("On 1 October of that season."),
    team_games: z.int().describe("The games that the player could play in."),
    play_chance: z
      .number()
      .describe("Of playing in the league at all. The other figures are for one who does."),
    gp: z.number().describe("Games played."),
    toi: figure("Minutes. Blank for skaters in a league without shifts."),
    ...ranged("goals", "Blank for goalies, as are assists and points."),
    ...ranged("assists", "Primary and secondary."),
    ...ranged("points", "Goals and assists."),
    ...ranged("war", "Wins above replacement."),
  }),
  async read(view, { season, horizon }) {
    const targets = (await queryProjectedSeasons(view)).flatMap((one) =>
      one.horizon === horizon ? one.target : [],
    );
    if (horizon === "rest" && targets.length === 0)
      throw new FilterError("horizon", "can be rest only while a regular season is being played");
    const target = season ?? targets.at(-1);
    if (target === undefined) return { rows: [] };
    if (!targets.includes(target)) {
      const others = targets.length > 0 ? `these are: ${targets.map(seasonLabel).join(", ")}` : "none is yet";
      throw new FilterError("season", `${seasonLabel(target)} is not projected; ${others}`);
    }
    const rows = (await queryProjections(view, target, horizon)).map((row) => ({
      player_id: row.playerId,
      name: row.name,
      position: row.position,
      season: seasonLabel(target),
      team: row.team,
      age: row.age,
      team_games: row.teamGames,
      play_chance: rounded(row.playChance),
      gp: rounded(row.games),
      toi: rounded(row.minutes),
      ...Object.fromEntries(
        (["goals", "assists", "points", "war"] as const).flatMap((name) => [
          [name, rounded(row[name])],
          [`${name}_low`, rounded(row[`${name}Low`])],
          [`${name}_high`, rounded(row[`${name}High`])],
        ]),
      ),
    }));
    return { rows, about: { season: seasonLabel(target), horizon } };
  },
};
