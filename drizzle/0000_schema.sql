CREATE SEQUENCE "public"."game_revisions" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1;--> statement-breakpoint
CREATE TABLE "players" (
	"snapshot_id" integer NOT NULL,
	"id" integer NOT NULL,
	"name" text NOT NULL,
	"last_name" text NOT NULL,
	"position" text NOT NULL,
	"hand" text,
	"birth_date" date,
	"sweater" smallint,
	"team_id" integer NOT NULL,
	"team_abbrev" text NOT NULL,
	"first_season" smallint NOT NULL,
	"last_season" smallint NOT NULL,
	"games" integer NOT NULL,
	CONSTRAINT "players_snapshot_id_id_pk" PRIMARY KEY("snapshot_id","id")
);
--> statement-breakpoint
CREATE TABLE "teams" (
	"snapshot_id" integer NOT NULL,
	"season" smallint NOT NULL,
	"id" integer NOT NULL,
	"abbrev" text NOT NULL,
	"place" text NOT NULL,
	"name" text NOT NULL,
	"franchise" text NOT NULL,
	CONSTRAINT "teams_snapshot_id_season_id_pk" PRIMARY KEY("snapshot_id","season","id")
);
--> statement-breakpoint
CREATE TABLE "environment" (
	"snapshot_id" integer NOT NULL,
	"date" date NOT NULL,
	"season" smallint NOT NULL,
	"mean" double precision NOT NULL,
	"variance" double precision NOT NULL,
	CONSTRAINT "environment_snapshot_id_date_pk" PRIMARY KEY("snapshot_id","date")
);
--> statement-breakpoint
CREATE TABLE "scored_games" (
	"snapshot_id" integer NOT NULL,
	"game_id" integer NOT NULL,
	"revision" integer NOT NULL,
	"season" smallint NOT NULL,
	"type" text NOT NULL,
	"date" date NOT NULL,
	"start_time" timestamp with time zone NOT NULL,
	"venue" text NOT NULL,
	"home_team_id" integer NOT NULL,
	"away_team_id" integer NOT NULL,
	"home_abbrev" text NOT NULL,
	"away_abbrev" text NOT NULL,
	"home_score" smallint NOT NULL,
	"away_score" smallint NOT NULL,
	"ending" text NOT NULL,
	"seconds" smallint NOT NULL,
	"shift_source" text NOT NULL,
	"repairs" jsonb NOT NULL,
	"segment" smallint NOT NULL,
	"bootstrap" boolean NOT NULL,
	CONSTRAINT "scored_games_snapshot_id_game_id_pk" PRIMARY KEY("snapshot_id","game_id")
);
--> statement-breakpoint
CREATE TABLE "talent" (
	"snapshot_id" integer NOT NULL,
	"player_id" integer NOT NULL,
	"game_id" integer NOT NULL,
	"date" date NOT NULL,
	"mean" double precision NOT NULL,
	"variance" double precision NOT NULL,
	"season" smallint NOT NULL,
	"shots" smallint NOT NULL,
	"role" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "training_games" (
	"snapshot_id" integer NOT NULL,
	"game_id" integer NOT NULL,
	"packed" "bytea" NOT NULL,
	CONSTRAINT "training_games_snapshot_id_game_id_pk" PRIMARY KEY("snapshot_id","game_id")
);
--> statement-breakpoint
CREATE TABLE "shots" (
	"snapshot_id" integer NOT NULL,
	"game_id" integer NOT NULL,
	"xg_unadjusted" double precision NOT NULL,
	"xg_shooter_adj" double precision NOT NULL,
	"xg_goalie_adj" double precision NOT NULL,
	"xg_fully_adj" double precision NOT NULL,
	"event_id" integer NOT NULL,
	"team_id" integer NOT NULL,
	"shooter_id" integer,
	"goalie_id" integer,
	"x" real,
	"y" real,
	"distance" real,
	"angle" real,
	"xg_on_goal" real,
	"base_logit" real NOT NULL,
	"geometry_logit" real NOT NULL,
	"environment" real NOT NULL,
	"shooter_talent" real NOT NULL,
	"goalie_talent" real NOT NULL,
	"prior_gap" real,
	"event_index" smallint NOT NULL,
	"period" smallint NOT NULL,
	"second" smallint NOT NULL,
	"own_skaters" smallint NOT NULL,
	"opposing_skaters" smallint NOT NULL,
	"lead" smallint NOT NULL,
	"is_home" boolean NOT NULL,
	"goal" boolean NOT NULL,
	"on_goal" boolean NOT NULL,
	"prior_same_side" boolean NOT NULL,
	"kind" text NOT NULL,
	"situation" text,
	"shot_type" text NOT NULL,
	"prior_type" text,
	"skaters_for" integer[],
	"skaters_against" integer[]
);
--> statement-breakpoint
CREATE TABLE "checkpoints" (
	"snapshot_id" integer NOT NULL,
	"date" date NOT NULL,
	"milestone" boolean NOT NULL,
	"state" "bytea" NOT NULL,
	CONSTRAINT "checkpoints_snapshot_id_date_pk" PRIMARY KEY("snapshot_id","date")
);
--> statement-breakpoint
CREATE TABLE "fits" (
	"league" text NOT NULL,
	"key" text NOT NULL,
	"artifact" "bytea" NOT NULL,
	CONSTRAINT "fits_league_key_pk" PRIMARY KEY("league","key")
);
--> statement-breakpoint
CREATE TABLE "live_snapshots" (
	"league" text PRIMARY KEY NOT NULL,
	"live_id" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "segments" (
	"snapshot_id" integer NOT NULL,
	"index" smallint NOT NULL,
	"season" smallint NOT NULL,
	"era" text NOT NULL,
	"first_date" date NOT NULL,
	"origin" text NOT NULL,
	"training_games" integer NOT NULL,
	"training_shots" integer NOT NULL,
	"fit_key" text NOT NULL,
	CONSTRAINT "segments_snapshot_id_index_pk" PRIMARY KEY("snapshot_id","index")
);
--> statement-breakpoint
CREATE TABLE "snapshots" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "snapshots_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"league" text NOT NULL,
	"release_name" text NOT NULL,
	"release" jsonb NOT NULL,
	"recipe" text NOT NULL,
	"revision" integer DEFAULT 0 NOT NULL,
	"published_at" timestamp with time zone DEFAULT now() NOT NULL,
	"last_game_date" date NOT NULL,
	"seasons" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "bios" (
	"league" text NOT NULL,
	"player_id" integer NOT NULL,
	"season" smallint NOT NULL,
	"hand" text,
	"birth_date" date,
	CONSTRAINT "bios_league_player_id_season_pk" PRIMARY KEY("league","player_id","season")
);
--> statement-breakpoint
CREATE TABLE "games" (
	"league" text NOT NULL,
	"id" integer NOT NULL,
	"season" smallint NOT NULL,
	"date" date NOT NULL,
	"start_time" timestamp with time zone NOT NULL,
	"player_ids" integer[] NOT NULL,
	"content_hash" text NOT NULL,
	"revision" integer DEFAULT nextval('game_revisions') NOT NULL,
	"body" "bytea" NOT NULL,
	CONSTRAINT "games_league_id_pk" PRIMARY KEY("league","id")
);
--> statement-breakpoint
CREATE TABLE "set_aside_files" (
	"path" text PRIMARY KEY NOT NULL,
	"league" text,
	"game_id" integer,
	"cause" text NOT NULL,
	"tried_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "live_snapshots" ADD CONSTRAINT "live_snapshots_live_id_snapshots_id_fk" FOREIGN KEY ("live_id") REFERENCES "public"."snapshots"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "scored_games_snapshot_id_date_index" ON "scored_games" USING btree ("snapshot_id","date");--> statement-breakpoint
CREATE INDEX "scored_games_snapshot_id_season_index" ON "scored_games" USING btree ("snapshot_id","season");--> statement-breakpoint
CREATE INDEX "talent_snapshot_id_player_id_index" ON "talent" USING btree ("snapshot_id","player_id");--> statement-breakpoint
CREATE INDEX "talent_snapshot_id_date_index" ON "talent" USING btree ("snapshot_id","date");--> statement-breakpoint
CREATE INDEX "shots_snapshot_id_game_id_index" ON "shots" USING btree ("snapshot_id","game_id");--> statement-breakpoint
CREATE INDEX "games_league_date_index" ON "games" USING btree ("league","date");--> statement-breakpoint
-- Packed columns gain nothing from being compressed again.
ALTER TABLE "training_games" ALTER COLUMN "packed" SET STORAGE EXTERNAL;--> statement-breakpoint
ALTER TABLE "checkpoints" ALTER COLUMN "state" SET STORAGE EXTERNAL;--> statement-breakpoint
ALTER TABLE "fits" ALTER COLUMN "artifact" SET STORAGE EXTERNAL;--> statement-breakpoint
ALTER TABLE "games" ALTER COLUMN "body" SET STORAGE EXTERNAL;
