CREATE TABLE "game_sheets" (
	"snapshot_id" integer NOT NULL,
	"game_id" integer NOT NULL,
	"digest" double precision NOT NULL,
	"date" date NOT NULL,
	"home_team_id" integer NOT NULL,
	"away_team_id" integer NOT NULL,
	"season" smallint NOT NULL,
	"type" text NOT NULL,
	"player_ids" integer[] NOT NULL,
	"packed" "bytea" NOT NULL,
	CONSTRAINT "game_sheets_snapshot_id_game_id_pk" PRIMARY KEY("snapshot_id","game_id")
);
--> statement-breakpoint
CREATE INDEX "game_sheets_snapshot_id_season_date_index" ON "game_sheets" USING btree ("snapshot_id","season","date");--> statement-breakpoint
-- A snapshot that was published before sheets is read from these tables until its rebuild replaces it.
DO $$ BEGIN
	IF NOT EXISTS (SELECT FROM "team_games") THEN
		DROP TABLE "skater_games", "goalie_games", "team_games";
	END IF;
END $$;
