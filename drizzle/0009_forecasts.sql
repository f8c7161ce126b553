CREATE TABLE "game_forecasts" (
	"snapshot_id" integer NOT NULL,
	"season" smallint NOT NULL,
	"game_id" integer NOT NULL,
	"type" text NOT NULL,
	"date" date NOT NULL,
	"home_team_id" integer NOT NULL,
	"away_team_id" integer NOT NULL,
	"home_abbrev" text NOT NULL,
	"away_abbrev" text NOT NULL,
	"home_win" double precision NOT NULL,
	"extra_time" double precision NOT NULL,
	"home_goals" double precision NOT NULL,
	"away_goals" double precision NOT NULL,
	"goals" double precision NOT NULL,
	"drivers" jsonb NOT NULL,
	"goalies" jsonb NOT NULL,
	"bootstrap" boolean NOT NULL,
	"home_win_lineups" double precision,
	"faceoff_drivers" jsonb,
	"home_won" boolean,
	CONSTRAINT "game_forecasts_snapshot_id_game_id_pk" PRIMARY KEY("snapshot_id","game_id")
);
--> statement-breakpoint
CREATE TABLE "team_strengths" (
	"snapshot_id" integer NOT NULL,
	"season" smallint NOT NULL,
	"date" date NOT NULL,
	"team_id" integer NOT NULL,
	"abbrev" text NOT NULL,
	"gp" smallint NOT NULL,
	"strength" double precision NOT NULL,
	"sd" double precision NOT NULL,
	"attack" double precision NOT NULL,
	"defence" double precision NOT NULL,
	"special_teams" double precision NOT NULL,
	"goaltending" double precision NOT NULL,
	"league_goals" double precision NOT NULL,
	CONSTRAINT "team_strengths_snapshot_id_season_date_team_id_pk" PRIMARY KEY("snapshot_id","season","date","team_id")
);
--> statement-breakpoint
CREATE INDEX "game_forecasts_snapshot_id_season_date_index" ON "game_forecasts" USING btree ("snapshot_id","season","date");