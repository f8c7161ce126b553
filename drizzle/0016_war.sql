CREATE TABLE "player_war" (
	"snapshot_id" integer NOT NULL,
	"season" smallint NOT NULL,
	"turn" smallint NOT NULL,
	"player_id" integer NOT NULL,
	"team_id" integer NOT NULL,
	"position" text NOT NULL,
	"games" smallint NOT NULL,
	"seconds" integer NOT NULL,
	"even_seconds" integer NOT NULL,
	"power_play_seconds" integer NOT NULL,
	"penalty_kill_seconds" integer NOT NULL,
	"offence" double precision NOT NULL,
	"defence" double precision NOT NULL,
	"power_play" double precision NOT NULL,
	"penalty_kill" double precision NOT NULL,
	"finishing" double precision NOT NULL,
	"penalties" double precision NOT NULL,
	"goaltending" double precision NOT NULL,
	"war" double precision NOT NULL,
	"error" double precision NOT NULL,
	"defending_error" double precision NOT NULL,
	CONSTRAINT "player_war_snapshot_id_season_turn_pk" PRIMARY KEY("snapshot_id","season","turn")
);
--> statement-breakpoint
ALTER TABLE "skater_ratings" ADD COLUMN "offence_prior" real;--> statement-breakpoint
ALTER TABLE "skater_ratings" ADD COLUMN "defence_prior" real;--> statement-breakpoint
ALTER TABLE "skater_ratings" ADD COLUMN "power_play_prior" real;--> statement-breakpoint
ALTER TABLE "skater_ratings" ADD COLUMN "penalty_kill_prior" real;--> statement-breakpoint
ALTER TABLE "skater_ratings" ADD COLUMN "on_ice_forecast" real;