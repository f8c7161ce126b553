CREATE TABLE "comparables" (
	"snapshot_id" integer NOT NULL,
	"season" smallint NOT NULL,
	"player_id" integer NOT NULL,
	"nearest" jsonb NOT NULL,
	CONSTRAINT "comparables_snapshot_id_season_player_id_pk" PRIMARY KEY("snapshot_id","season","player_id")
);
--> statement-breakpoint
CREATE TABLE "projections" (
	"snapshot_id" integer NOT NULL,
	"season" smallint NOT NULL,
	"player_id" integer NOT NULL,
	"target" smallint NOT NULL,
	"horizon" text NOT NULL,
	"position" text NOT NULL,
	"age" smallint,
	"team_id" integer NOT NULL,
	"team_games" smallint NOT NULL,
	"play_chance" real NOT NULL,
	"games" real NOT NULL,
	"minutes" real,
	"goals" real,
	"goals_low" real,
	"goals_high" real,
	"assists" real,
	"assists_low" real,
	"assists_high" real,
	"points" real,
	"points_low" real,
	"points_high" real,
	"war" real NOT NULL,
	"war_low" real NOT NULL,
	"war_high" real NOT NULL
);
--> statement-breakpoint
CREATE INDEX "projections_snapshot_id_target_horizon_index" ON "projections" USING btree ("snapshot_id","target","horizon");--> statement-breakpoint
CREATE INDEX "projections_snapshot_id_player_id_index" ON "projections" USING btree ("snapshot_id","player_id");