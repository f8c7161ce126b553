CREATE TABLE "followed_games" (
	"league" text NOT NULL,
	"game_id" integer NOT NULL,
	"start_time" timestamp with time zone NOT NULL,
	"now" json NOT NULL,
	"memory" json NOT NULL,
	CONSTRAINT "followed_games_league_game_id_pk" PRIMARY KEY("league","game_id")
);
--> statement-breakpoint
ALTER TABLE "feed_games" ADD COLUMN "result" jsonb;