import { and, eq, inArray } from "drizzle-orm";
import type { Game } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import { storyOf } from "#lib/metrics/ratings/game-story.ts";
import type { RatedGame } from "#lib/metrics/ratings/season.ts";
import type { SkaterRating, Span } from "#lib/metrics/ratings/skater-ratings.ts";
import type { Unit } from "#lib/metrics/ratings/units.ts";
import { CopyBatch } from "../copy.ts";
import { packJson } from "../packed-json.ts";
import { gameStories, ratingSeasons, shiftGames, skaterRatings, units } from "../schema/ratings.ts";
import type { Writer } from "../transaction.ts";

export async function deleteRatingSeasons(tx: Writer, snapshotId: number, seasons: Season[]): Promise<void> {
  for (const table of [ratingSeasons, skaterRatings, units, shiftGames, gameStories]) {
    await tx.delete(table).where(and(eq(table.snapshotId, snapshotId), inArray(table.season, seasons)));
  }
}

/** Gathers a season's rows, then puts them in place of its old ones. */
export class RatingSeasonRows {
  private readonly stories = new CopyBatch(gameStories);
  private readonly skaterGames = new CopyBatch(shiftGames);
  private readonly ratings = new CopyBatch(skaterRatings);
  private readonly units = new CopyBatch(units);

  constructor(
    private readonly snapshotId: number,
    private readonly season: Season,
  ) {}

  addGame(game: Game, rated: RatedGame): void {
    const { snapshotId, season } = this;
    const gameId = game.id;
    this.stories.add({ snapshotId, season, gameId, packed: packJson(storyOf(game, rated)) });
    for (const { spot, shifts, seconds, netXg, xgax, wpax } of rated.skaters) {
      const { playerId, side } = game.roster[spot];
      const teamId = game[side].id;
      this.skaterGames.add({
        snapshotId,
        season,
        gameId,
        playerId,
        teamId,
        seconds,
        shifts: shifts.length,
        netXg,
        xgax,
        wpax,
      });
    }
  }

  addRatings(span: Span, ratings: SkaterRating[]): void {
    for (const rating of ratings)
      this.ratings.add({ snapshotId: this.snapshotId, season: this.season, span, ...rating });
  }

  addUnits(all: Unit[]): void {
    for (const unit of all) this.units.add({ snapshotId: this.snapshotId, season: this.season, ...unit });
  }

  async replace(
    tx: Writer,
    head: Omit<typeof ratingSeasons.$inferSelect, "snapshotId" | "season">,
  ): Promise<void> {
    const { snapshotId, season } = this;
    await deleteRatingSeasons(tx, snapshotId, [season]);
    await tx.insert(ratingSeasons).values({ snapshotId, season, ...head });
    for (const batch of [this.stories, this.skaterGames, this.ratings, this.units]) await tx.copy(batch);
  }
}
