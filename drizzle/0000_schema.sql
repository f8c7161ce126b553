CREATE SEQUENCE "public"."game_revisions" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1;--> statement-breakpoint
CREATE TABLE "front_pages" (
	"snapshot_id" integer PRIMARY KEY NOT NULL,
	"version" smallint NOT NULL,
	"overview" "bytea" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "talent_seasons" (
	"snapshot_id" integer NOT NULL,
	"season" smallint NOT NULL,
	"player_id" integer NOT NULL,
	"role" text NOT NULL,
	"mean" double precision NOT NULL,
	"variance" double precision NOT NULL,
	"shots" integer NOT NULL,
	CONSTRAINT "talent_seasons_snapshot_id_season_player_id_role_pk" PRIMARY KEY("snapshot_id","season","player_id","role")
);
--> statement-breakpoint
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
CREATE TABLE "feed_games" (
	"league" text NOT NULL,
	"id" integer NOT NULL,
	"season" smallint NOT NULL,
	"date" date NOT NULL,
	"tried_at" timestamp with time zone,
	"fetched_at" timestamp with time zone,
	"shifts_fetched_at" timestamp with time zone,
	"problem" text,
	"problem_since" timestamp with time zone,
	CONSTRAINT "feed_games_league_id_pk" PRIMARY KEY("league","id")
);
--> statement-breakpoint
CREATE TABLE "feed_leagues" (
	"league" text PRIMARY KEY NOT NULL,
	"skipped" text
);
--> statement-breakpoint
CREATE TABLE "feed_queue" (
	"name" text PRIMARY KEY NOT NULL,
	"not_before" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "feed_seasons" (
	"league" text NOT NULL,
	"season" smallint NOT NULL,
	"listed_at" timestamp with time zone NOT NULL,
	"postponed" integer NOT NULL,
	"unfinished" integer NOT NULL,
	"problem" text,
	CONSTRAINT "feed_seasons_league_season_pk" PRIMARY KEY("league","season")
);
--> statement-breakpoint
CREATE TABLE "job_runs" (
	"id" uuid PRIMARY KEY NOT NULL,
	"job" text NOT NULL,
	"league" text,
	"started_at" timestamp with time zone DEFAULT now() NOT NULL,
	"finished_at" timestamp with time zone,
	"error" text
);
--> statement-breakpoint
CREATE TABLE "progress" (
	"run_id" uuid NOT NULL,
	"step" integer NOT NULL,
	"label" text NOT NULL,
	"league" text,
	"done" integer NOT NULL,
	"total" integer NOT NULL,
	"seconds_left" real,
	CONSTRAINT "progress_run_id_step_pk" PRIMARY KEY("run_id","step")
);
--> statement-breakpoint
CREATE TABLE "workers" (
	"id" text PRIMARY KEY NOT NULL,
	"nightly_at" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "peer_tables" (
	"key" text PRIMARY KEY NOT NULL,
	"league" text NOT NULL,
	"season" smallint NOT NULL,
	"fingerprint" text NOT NULL,
	"parser_version" smallint NOT NULL,
	"packed" "bytea" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "game_stories" (
	"snapshot_id" integer NOT NULL,
	"season" smallint NOT NULL,
	"game_id" integer NOT NULL,
	"packed" "bytea" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rating_seasons" (
	"snapshot_id" integer NOT NULL,
	"season" smallint NOT NULL,
	"key" text NOT NULL,
	"summary" jsonb NOT NULL,
	"history" "bytea" NOT NULL,
	CONSTRAINT "rating_seasons_snapshot_id_season_pk" PRIMARY KEY("snapshot_id","season")
);
--> statement-breakpoint
CREATE TABLE "shift_games" (
	"snapshot_id" integer NOT NULL,
	"season" smallint NOT NULL,
	"game_id" integer NOT NULL,
	"player_id" integer NOT NULL,
	"team_id" integer NOT NULL,
	"seconds" smallint NOT NULL,
	"shifts" smallint NOT NULL,
	"net_xg" real NOT NULL,
	"xgax" real NOT NULL,
	"wpax" real NOT NULL
);
--> statement-breakpoint
CREATE TABLE "skater_ratings" (
	"snapshot_id" integer NOT NULL,
	"season" smallint NOT NULL,
	"span" smallint NOT NULL,
	"player_id" integer NOT NULL,
	"position" text NOT NULL,
	"team_ids" integer[] NOT NULL,
	"games" smallint NOT NULL,
	"seconds" integer NOT NULL,
	"xgf" real NOT NULL,
	"xga" real NOT NULL,
	"gf" smallint NOT NULL,
	"ga" smallint NOT NULL,
	"cf" smallint NOT NULL,
	"ca" smallint NOT NULL,
	"all_seconds" integer NOT NULL,
	"power_play_seconds" integer NOT NULL,
	"penalty_kill_seconds" integer NOT NULL,
	"off_xgf" real NOT NULL,
	"off_xga" real NOT NULL,
	"offence" real,
	"offence_error" real,
	"defence" real,
	"defence_error" real,
	"power_play" real,
	"power_play_error" real,
	"penalty_kill" real,
	"penalty_kill_error" real,
	"net_offence" real NOT NULL,
	"net_defence" real NOT NULL,
	"net_pace" real NOT NULL,
	"net_power_play" real NOT NULL,
	"net_penalty_kill" real NOT NULL,
	"shifts" smallint NOT NULL,
	"net_xg" real NOT NULL,
	"xgax" real NOT NULL,
	"wpax" real NOT NULL,
	CONSTRAINT "skater_ratings_snapshot_id_season_span_player_id_pk" PRIMARY KEY("snapshot_id","season","span","player_id")
);
--> statement-breakpoint
CREATE TABLE "units" (
	"snapshot_id" integer NOT NULL,
	"season" smallint NOT NULL,
	"type" text NOT NULL,
	"kind" text NOT NULL,
	"team_id" integer NOT NULL,
	"player_ids" integer[] NOT NULL,
	"games" smallint NOT NULL,
	"seconds" integer NOT NULL,
	"xgf" real NOT NULL,
	"xga" real NOT NULL,
	"gf" smallint NOT NULL,
	"ga" smallint NOT NULL,
	"cf" smallint NOT NULL,
	"ca" smallint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rival_seasons" (
	"snapshot_id" integer NOT NULL,
	"rival" text NOT NULL,
	"season" smallint NOT NULL,
	"recipe" text NOT NULL,
	"games_through" integer NOT NULL,
	"games_key" text NOT NULL,
	"resumable" boolean NOT NULL,
	"environments" double precision[] NOT NULL,
	"probabilities" "bytea" NOT NULL,
	"artifact" "bytea" NOT NULL,
	"state" "bytea" NOT NULL,
	CONSTRAINT "rival_seasons_snapshot_id_rival_season_pk" PRIMARY KEY("snapshot_id","rival","season")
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
	"shift_source" text DEFAULT 'none' NOT NULL,
	"source_hash" text DEFAULT '' NOT NULL,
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
CREATE TABLE "studies" (
	"snapshot_id" integer NOT NULL,
	"study" text NOT NULL,
	"version" integer NOT NULL,
	"key" text NOT NULL,
	"data_through" date NOT NULL,
	"needs" text,
	"finding" jsonb,
	"tables" text[] NOT NULL,
	CONSTRAINT "studies_snapshot_id_study_pk" PRIMARY KEY("snapshot_id","study")
);
--> statement-breakpoint
CREATE TABLE "study_fields" (
	"snapshot_id" integer NOT NULL,
	"study" text NOT NULL,
	"field" text NOT NULL,
	"packed" "bytea" NOT NULL,
	CONSTRAINT "study_fields_snapshot_id_study_field_pk" PRIMARY KEY("snapshot_id","study","field")
);
--> statement-breakpoint
CREATE TABLE "study_seasons" (
	"snapshot_id" integer NOT NULL,
	"study" text NOT NULL,
	"season" smallint NOT NULL,
	"key" text NOT NULL,
	"packed" "bytea" NOT NULL,
	CONSTRAINT "study_seasons_snapshot_id_study_season_pk" PRIMARY KEY("snapshot_id","study","season")
);
--> statement-breakpoint
CREATE TABLE "goalie_games" (
	"player_id" integer NOT NULL,
	"snapshot_id" integer NOT NULL,
	"game_id" integer NOT NULL,
	"team_id" integer NOT NULL,
	"date" date NOT NULL,
	"gsax" real NOT NULL,
	"gsax_on_goal" real NOT NULL,
	"ca_score" real NOT NULL,
	"fa_score" real NOT NULL,
	"xga_unadjusted" real NOT NULL,
	"xga_unadjusted_flurry" real NOT NULL,
	"xga_unadjusted_score" real NOT NULL,
	"xga_unadjusted_flurry_score" real NOT NULL,
	"xga_shooter_adj" real NOT NULL,
	"xga_shooter_adj_flurry" real NOT NULL,
	"xga_shooter_adj_score" real NOT NULL,
	"xga_shooter_adj_flurry_score" real NOT NULL,
	"xga_goalie_adj" real NOT NULL,
	"xga_goalie_adj_flurry" real NOT NULL,
	"xga_goalie_adj_score" real NOT NULL,
	"xga_goalie_adj_flurry_score" real NOT NULL,
	"xga_fully_adj" real NOT NULL,
	"xga_fully_adj_flurry" real NOT NULL,
	"xga_fully_adj_score" real NOT NULL,
	"xga_fully_adj_flurry_score" real NOT NULL,
	"games" smallint NOT NULL,
	"seconds" smallint NOT NULL,
	"starts" smallint NOT NULL,
	"wins" smallint NOT NULL,
	"losses" smallint NOT NULL,
	"ot_losses" smallint NOT NULL,
	"shutouts" smallint NOT NULL,
	"ca" smallint NOT NULL,
	"fa" smallint NOT NULL,
	"sa" smallint NOT NULL,
	"ga" smallint NOT NULL,
	"lda" smallint NOT NULL,
	"mda" smallint NOT NULL,
	"hda" smallint NOT NULL,
	"mdga" smallint NOT NULL,
	"hdga" smallint NOT NULL,
	"season" smallint NOT NULL,
	"is_home" boolean NOT NULL,
	"strength" text NOT NULL,
	"type" text NOT NULL,
	"shift_source" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "goalie_seasons" (
	"player_id" integer NOT NULL,
	"snapshot_id" integer NOT NULL,
	"team_id" integer NOT NULL,
	"date" date NOT NULL,
	"gsax" double precision NOT NULL,
	"gsax_on_goal" double precision NOT NULL,
	"ca_score" double precision NOT NULL,
	"fa_score" double precision NOT NULL,
	"xga_unadjusted" double precision NOT NULL,
	"xga_unadjusted_flurry" double precision NOT NULL,
	"xga_unadjusted_score" double precision NOT NULL,
	"xga_unadjusted_flurry_score" double precision NOT NULL,
	"xga_shooter_adj" double precision NOT NULL,
	"xga_shooter_adj_flurry" double precision NOT NULL,
	"xga_shooter_adj_score" double precision NOT NULL,
	"xga_shooter_adj_flurry_score" double precision NOT NULL,
	"xga_goalie_adj" double precision NOT NULL,
	"xga_goalie_adj_flurry" double precision NOT NULL,
	"xga_goalie_adj_score" double precision NOT NULL,
	"xga_goalie_adj_flurry_score" double precision NOT NULL,
	"xga_fully_adj" double precision NOT NULL,
	"xga_fully_adj_flurry" double precision NOT NULL,
	"xga_fully_adj_score" double precision NOT NULL,
	"xga_fully_adj_flurry_score" double precision NOT NULL,
	"games" integer NOT NULL,
	"seconds" integer NOT NULL,
	"starts" integer NOT NULL,
	"wins" integer NOT NULL,
	"losses" integer NOT NULL,
	"ot_losses" integer NOT NULL,
	"shutouts" integer NOT NULL,
	"ca" integer NOT NULL,
	"fa" integer NOT NULL,
	"sa" integer NOT NULL,
	"ga" integer NOT NULL,
	"lda" integer NOT NULL,
	"mda" integer NOT NULL,
	"hda" integer NOT NULL,
	"mdga" integer NOT NULL,
	"hdga" integer NOT NULL,
	"season" smallint NOT NULL,
	"is_home" boolean NOT NULL,
	"strength" text NOT NULL,
	"type" text NOT NULL,
	"shift_source" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "skater_games" (
	"player_id" integer NOT NULL,
	"snapshot_id" integer NOT NULL,
	"game_id" integer NOT NULL,
	"team_id" integer NOT NULL,
	"date" date NOT NULL,
	"gax" real NOT NULL,
	"ixg_unadjusted" real NOT NULL,
	"ixg_unadjusted_flurry" real NOT NULL,
	"ixg_shooter_adj" real NOT NULL,
	"ixg_shooter_adj_flurry" real NOT NULL,
	"ixg_goalie_adj" real NOT NULL,
	"ixg_goalie_adj_flurry" real NOT NULL,
	"ixg_fully_adj" real NOT NULL,
	"ixg_fully_adj_flurry" real NOT NULL,
	"cf_score" real NOT NULL,
	"ff_score" real NOT NULL,
	"xgf_unadjusted" real NOT NULL,
	"xgf_unadjusted_flurry" real NOT NULL,
	"xgf_unadjusted_score" real NOT NULL,
	"xgf_unadjusted_flurry_score" real NOT NULL,
	"xgf_shooter_adj" real NOT NULL,
	"xgf_shooter_adj_flurry" real NOT NULL,
	"xgf_shooter_adj_score" real NOT NULL,
	"xgf_shooter_adj_flurry_score" real NOT NULL,
	"xgf_goalie_adj" real NOT NULL,
	"xgf_goalie_adj_flurry" real NOT NULL,
	"xgf_goalie_adj_score" real NOT NULL,
	"xgf_goalie_adj_flurry_score" real NOT NULL,
	"xgf_fully_adj" real NOT NULL,
	"xgf_fully_adj_flurry" real NOT NULL,
	"xgf_fully_adj_score" real NOT NULL,
	"xgf_fully_adj_flurry_score" real NOT NULL,
	"ca_score" real NOT NULL,
	"fa_score" real NOT NULL,
	"xga_unadjusted" real NOT NULL,
	"xga_unadjusted_flurry" real NOT NULL,
	"xga_unadjusted_score" real NOT NULL,
	"xga_unadjusted_flurry_score" real NOT NULL,
	"xga_shooter_adj" real NOT NULL,
	"xga_shooter_adj_flurry" real NOT NULL,
	"xga_shooter_adj_score" real NOT NULL,
	"xga_shooter_adj_flurry_score" real NOT NULL,
	"xga_goalie_adj" real NOT NULL,
	"xga_goalie_adj_flurry" real NOT NULL,
	"xga_goalie_adj_score" real NOT NULL,
	"xga_goalie_adj_flurry_score" real NOT NULL,
	"xga_fully_adj" real NOT NULL,
	"xga_fully_adj_flurry" real NOT NULL,
	"xga_fully_adj_score" real NOT NULL,
	"xga_fully_adj_flurry_score" real NOT NULL,
	"games" smallint NOT NULL,
	"seconds" smallint NOT NULL,
	"goals" smallint NOT NULL,
	"primary_assists" smallint NOT NULL,
	"secondary_assists" smallint NOT NULL,
	"shots" smallint NOT NULL,
	"iff" smallint NOT NULL,
	"icf" smallint NOT NULL,
	"ihd" smallint NOT NULL,
	"imd" smallint NOT NULL,
	"penalties" smallint NOT NULL,
	"penalties_drawn" smallint NOT NULL,
	"pim" smallint NOT NULL,
	"faceoffs_won" smallint NOT NULL,
	"faceoffs_lost" smallint NOT NULL,
	"hits" smallint NOT NULL,
	"hits_taken" smallint NOT NULL,
	"blocks" smallint NOT NULL,
	"giveaways" smallint NOT NULL,
	"takeaways" smallint NOT NULL,
	"oz_starts" smallint NOT NULL,
	"nz_starts" smallint NOT NULL,
	"dz_starts" smallint NOT NULL,
	"cf" smallint NOT NULL,
	"ff" smallint NOT NULL,
	"sf" smallint NOT NULL,
	"gf" smallint NOT NULL,
	"ldf" smallint NOT NULL,
	"mdf" smallint NOT NULL,
	"hdf" smallint NOT NULL,
	"mdgf" smallint NOT NULL,
	"hdgf" smallint NOT NULL,
	"ca" smallint NOT NULL,
	"fa" smallint NOT NULL,
	"sa" smallint NOT NULL,
	"ga" smallint NOT NULL,
	"lda" smallint NOT NULL,
	"mda" smallint NOT NULL,
	"hda" smallint NOT NULL,
	"mdga" smallint NOT NULL,
	"hdga" smallint NOT NULL,
	"season" smallint NOT NULL,
	"is_home" boolean NOT NULL,
	"strength" text NOT NULL,
	"type" text NOT NULL,
	"shift_source" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "skater_seasons" (
	"player_id" integer NOT NULL,
	"snapshot_id" integer NOT NULL,
	"team_id" integer NOT NULL,
	"date" date NOT NULL,
	"gax" double precision NOT NULL,
	"ixg_unadjusted" double precision NOT NULL,
	"ixg_unadjusted_flurry" double precision NOT NULL,
	"ixg_shooter_adj" double precision NOT NULL,
	"ixg_shooter_adj_flurry" double precision NOT NULL,
	"ixg_goalie_adj" double precision NOT NULL,
	"ixg_goalie_adj_flurry" double precision NOT NULL,
	"ixg_fully_adj" double precision NOT NULL,
	"ixg_fully_adj_flurry" double precision NOT NULL,
	"cf_score" double precision NOT NULL,
	"ff_score" double precision NOT NULL,
	"xgf_unadjusted" double precision NOT NULL,
	"xgf_unadjusted_flurry" double precision NOT NULL,
	"xgf_unadjusted_score" double precision NOT NULL,
	"xgf_unadjusted_flurry_score" double precision NOT NULL,
	"xgf_shooter_adj" double precision NOT NULL,
	"xgf_shooter_adj_flurry" double precision NOT NULL,
	"xgf_shooter_adj_score" double precision NOT NULL,
	"xgf_shooter_adj_flurry_score" double precision NOT NULL,
	"xgf_goalie_adj" double precision NOT NULL,
	"xgf_goalie_adj_flurry" double precision NOT NULL,
	"xgf_goalie_adj_score" double precision NOT NULL,
	"xgf_goalie_adj_flurry_score" double precision NOT NULL,
	"xgf_fully_adj" double precision NOT NULL,
	"xgf_fully_adj_flurry" double precision NOT NULL,
	"xgf_fully_adj_score" double precision NOT NULL,
	"xgf_fully_adj_flurry_score" double precision NOT NULL,
	"ca_score" double precision NOT NULL,
	"fa_score" double precision NOT NULL,
	"xga_unadjusted" double precision NOT NULL,
	"xga_unadjusted_flurry" double precision NOT NULL,
	"xga_unadjusted_score" double precision NOT NULL,
	"xga_unadjusted_flurry_score" double precision NOT NULL,
	"xga_shooter_adj" double precision NOT NULL,
	"xga_shooter_adj_flurry" double precision NOT NULL,
	"xga_shooter_adj_score" double precision NOT NULL,
	"xga_shooter_adj_flurry_score" double precision NOT NULL,
	"xga_goalie_adj" double precision NOT NULL,
	"xga_goalie_adj_flurry" double precision NOT NULL,
	"xga_goalie_adj_score" double precision NOT NULL,
	"xga_goalie_adj_flurry_score" double precision NOT NULL,
	"xga_fully_adj" double precision NOT NULL,
	"xga_fully_adj_flurry" double precision NOT NULL,
	"xga_fully_adj_score" double precision NOT NULL,
	"xga_fully_adj_flurry_score" double precision NOT NULL,
	"games" integer NOT NULL,
	"seconds" integer NOT NULL,
	"goals" integer NOT NULL,
	"primary_assists" integer NOT NULL,
	"secondary_assists" integer NOT NULL,
	"shots" integer NOT NULL,
	"iff" integer NOT NULL,
	"icf" integer NOT NULL,
	"ihd" integer NOT NULL,
	"imd" integer NOT NULL,
	"penalties" integer NOT NULL,
	"penalties_drawn" integer NOT NULL,
	"pim" integer NOT NULL,
	"faceoffs_won" integer NOT NULL,
	"faceoffs_lost" integer NOT NULL,
	"hits" integer NOT NULL,
	"hits_taken" integer NOT NULL,
	"blocks" integer NOT NULL,
	"giveaways" integer NOT NULL,
	"takeaways" integer NOT NULL,
	"oz_starts" integer NOT NULL,
	"nz_starts" integer NOT NULL,
	"dz_starts" integer NOT NULL,
	"cf" integer NOT NULL,
	"ff" integer NOT NULL,
	"sf" integer NOT NULL,
	"gf" integer NOT NULL,
	"ldf" integer NOT NULL,
	"mdf" integer NOT NULL,
	"hdf" integer NOT NULL,
	"mdgf" integer NOT NULL,
	"hdgf" integer NOT NULL,
	"ca" integer NOT NULL,
	"fa" integer NOT NULL,
	"sa" integer NOT NULL,
	"ga" integer NOT NULL,
	"lda" integer NOT NULL,
	"mda" integer NOT NULL,
	"hda" integer NOT NULL,
	"mdga" integer NOT NULL,
	"hdga" integer NOT NULL,
	"season" smallint NOT NULL,
	"is_home" boolean NOT NULL,
	"strength" text NOT NULL,
	"type" text NOT NULL,
	"shift_source" text NOT NULL,
	"off_seconds" integer NOT NULL,
	"off_cf" integer NOT NULL,
	"off_ca" integer NOT NULL,
	"off_ff" integer NOT NULL,
	"off_fa" integer NOT NULL,
	"off_gf" integer NOT NULL,
	"off_ga" integer NOT NULL,
	"off_cf_score" double precision NOT NULL,
	"off_ff_score" double precision NOT NULL,
	"off_xgf_unadjusted" double precision NOT NULL,
	"off_xgf_unadjusted_flurry" double precision NOT NULL,
	"off_xgf_unadjusted_score" double precision NOT NULL,
	"off_xgf_unadjusted_flurry_score" double precision NOT NULL,
	"off_xgf_shooter_adj" double precision NOT NULL,
	"off_xgf_shooter_adj_flurry" double precision NOT NULL,
	"off_xgf_shooter_adj_score" double precision NOT NULL,
	"off_xgf_shooter_adj_flurry_score" double precision NOT NULL,
	"off_xgf_goalie_adj" double precision NOT NULL,
	"off_xgf_goalie_adj_flurry" double precision NOT NULL,
	"off_xgf_goalie_adj_score" double precision NOT NULL,
	"off_xgf_goalie_adj_flurry_score" double precision NOT NULL,
	"off_xgf_fully_adj" double precision NOT NULL,
	"off_xgf_fully_adj_flurry" double precision NOT NULL,
	"off_xgf_fully_adj_score" double precision NOT NULL,
	"off_xgf_fully_adj_flurry_score" double precision NOT NULL,
	"off_ca_score" double precision NOT NULL,
	"off_fa_score" double precision NOT NULL,
	"off_xga_unadjusted" double precision NOT NULL,
	"off_xga_unadjusted_flurry" double precision NOT NULL,
	"off_xga_unadjusted_score" double precision NOT NULL,
	"off_xga_unadjusted_flurry_score" double precision NOT NULL,
	"off_xga_shooter_adj" double precision NOT NULL,
	"off_xga_shooter_adj_flurry" double precision NOT NULL,
	"off_xga_shooter_adj_score" double precision NOT NULL,
	"off_xga_shooter_adj_flurry_score" double precision NOT NULL,
	"off_xga_goalie_adj" double precision NOT NULL,
	"off_xga_goalie_adj_flurry" double precision NOT NULL,
	"off_xga_goalie_adj_score" double precision NOT NULL,
	"off_xga_goalie_adj_flurry_score" double precision NOT NULL,
	"off_xga_fully_adj" double precision NOT NULL,
	"off_xga_fully_adj_flurry" double precision NOT NULL,
	"off_xga_fully_adj_score" double precision NOT NULL,
	"off_xga_fully_adj_flurry_score" double precision NOT NULL
);
--> statement-breakpoint
CREATE TABLE "team_games" (
	"snapshot_id" integer NOT NULL,
	"game_id" integer NOT NULL,
	"team_id" integer NOT NULL,
	"date" date NOT NULL,
	"gax" real NOT NULL,
	"gsax" real NOT NULL,
	"cf_score" real NOT NULL,
	"ff_score" real NOT NULL,
	"xgf_unadjusted" real NOT NULL,
	"xgf_unadjusted_flurry" real NOT NULL,
	"xgf_unadjusted_score" real NOT NULL,
	"xgf_unadjusted_flurry_score" real NOT NULL,
	"xgf_shooter_adj" real NOT NULL,
	"xgf_shooter_adj_flurry" real NOT NULL,
	"xgf_shooter_adj_score" real NOT NULL,
	"xgf_shooter_adj_flurry_score" real NOT NULL,
	"xgf_goalie_adj" real NOT NULL,
	"xgf_goalie_adj_flurry" real NOT NULL,
	"xgf_goalie_adj_score" real NOT NULL,
	"xgf_goalie_adj_flurry_score" real NOT NULL,
	"xgf_fully_adj" real NOT NULL,
	"xgf_fully_adj_flurry" real NOT NULL,
	"xgf_fully_adj_score" real NOT NULL,
	"xgf_fully_adj_flurry_score" real NOT NULL,
	"ca_score" real NOT NULL,
	"fa_score" real NOT NULL,
	"xga_unadjusted" real NOT NULL,
	"xga_unadjusted_flurry" real NOT NULL,
	"xga_unadjusted_score" real NOT NULL,
	"xga_unadjusted_flurry_score" real NOT NULL,
	"xga_shooter_adj" real NOT NULL,
	"xga_shooter_adj_flurry" real NOT NULL,
	"xga_shooter_adj_score" real NOT NULL,
	"xga_shooter_adj_flurry_score" real NOT NULL,
	"xga_goalie_adj" real NOT NULL,
	"xga_goalie_adj_flurry" real NOT NULL,
	"xga_goalie_adj_score" real NOT NULL,
	"xga_goalie_adj_flurry_score" real NOT NULL,
	"xga_fully_adj" real NOT NULL,
	"xga_fully_adj_flurry" real NOT NULL,
	"xga_fully_adj_score" real NOT NULL,
	"xga_fully_adj_flurry_score" real NOT NULL,
	"games" smallint NOT NULL,
	"seconds" smallint NOT NULL,
	"regulation_wins" smallint NOT NULL,
	"standings_points" smallint NOT NULL,
	"points_available" smallint NOT NULL,
	"wins" smallint NOT NULL,
	"losses" smallint NOT NULL,
	"ot_losses" smallint NOT NULL,
	"shutouts" smallint NOT NULL,
	"penalties" smallint NOT NULL,
	"penalties_drawn" smallint NOT NULL,
	"pim" smallint NOT NULL,
	"faceoffs_won" smallint NOT NULL,
	"faceoffs_lost" smallint NOT NULL,
	"hits" smallint NOT NULL,
	"hits_taken" smallint NOT NULL,
	"blocks" smallint NOT NULL,
	"giveaways" smallint NOT NULL,
	"takeaways" smallint NOT NULL,
	"oz_starts" smallint NOT NULL,
	"nz_starts" smallint NOT NULL,
	"dz_starts" smallint NOT NULL,
	"cf" smallint NOT NULL,
	"ff" smallint NOT NULL,
	"sf" smallint NOT NULL,
	"gf" smallint NOT NULL,
	"ldf" smallint NOT NULL,
	"mdf" smallint NOT NULL,
	"hdf" smallint NOT NULL,
	"mdgf" smallint NOT NULL,
	"hdgf" smallint NOT NULL,
	"ca" smallint NOT NULL,
	"fa" smallint NOT NULL,
	"sa" smallint NOT NULL,
	"ga" smallint NOT NULL,
	"lda" smallint NOT NULL,
	"mda" smallint NOT NULL,
	"hda" smallint NOT NULL,
	"mdga" smallint NOT NULL,
	"hdga" smallint NOT NULL,
	"season" smallint NOT NULL,
	"is_home" boolean NOT NULL,
	"strength" text NOT NULL,
	"type" text NOT NULL,
	"shift_source" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "team_seasons" (
	"snapshot_id" integer NOT NULL,
	"team_id" integer NOT NULL,
	"date" date NOT NULL,
	"gax" double precision NOT NULL,
	"gsax" double precision NOT NULL,
	"cf_score" double precision NOT NULL,
	"ff_score" double precision NOT NULL,
	"xgf_unadjusted" double precision NOT NULL,
	"xgf_unadjusted_flurry" double precision NOT NULL,
	"xgf_unadjusted_score" double precision NOT NULL,
	"xgf_unadjusted_flurry_score" double precision NOT NULL,
	"xgf_shooter_adj" double precision NOT NULL,
	"xgf_shooter_adj_flurry" double precision NOT NULL,
	"xgf_shooter_adj_score" double precision NOT NULL,
	"xgf_shooter_adj_flurry_score" double precision NOT NULL,
	"xgf_goalie_adj" double precision NOT NULL,
	"xgf_goalie_adj_flurry" double precision NOT NULL,
	"xgf_goalie_adj_score" double precision NOT NULL,
	"xgf_goalie_adj_flurry_score" double precision NOT NULL,
	"xgf_fully_adj" double precision NOT NULL,
	"xgf_fully_adj_flurry" double precision NOT NULL,
	"xgf_fully_adj_score" double precision NOT NULL,
	"xgf_fully_adj_flurry_score" double precision NOT NULL,
	"ca_score" double precision NOT NULL,
	"fa_score" double precision NOT NULL,
	"xga_unadjusted" double precision NOT NULL,
	"xga_unadjusted_flurry" double precision NOT NULL,
	"xga_unadjusted_score" double precision NOT NULL,
	"xga_unadjusted_flurry_score" double precision NOT NULL,
	"xga_shooter_adj" double precision NOT NULL,
	"xga_shooter_adj_flurry" double precision NOT NULL,
	"xga_shooter_adj_score" double precision NOT NULL,
	"xga_shooter_adj_flurry_score" double precision NOT NULL,
	"xga_goalie_adj" double precision NOT NULL,
	"xga_goalie_adj_flurry" double precision NOT NULL,
	"xga_goalie_adj_score" double precision NOT NULL,
	"xga_goalie_adj_flurry_score" double precision NOT NULL,
	"xga_fully_adj" double precision NOT NULL,
	"xga_fully_adj_flurry" double precision NOT NULL,
	"xga_fully_adj_score" double precision NOT NULL,
	"xga_fully_adj_flurry_score" double precision NOT NULL,
	"games" integer NOT NULL,
	"seconds" integer NOT NULL,
	"regulation_wins" integer NOT NULL,
	"standings_points" integer NOT NULL,
	"points_available" integer NOT NULL,
	"wins" integer NOT NULL,
	"losses" integer NOT NULL,
	"ot_losses" integer NOT NULL,
	"shutouts" integer NOT NULL,
	"penalties" integer NOT NULL,
	"penalties_drawn" integer NOT NULL,
	"pim" integer NOT NULL,
	"faceoffs_won" integer NOT NULL,
	"faceoffs_lost" integer NOT NULL,
	"hits" integer NOT NULL,
	"hits_taken" integer NOT NULL,
	"blocks" integer NOT NULL,
	"giveaways" integer NOT NULL,
	"takeaways" integer NOT NULL,
	"oz_starts" integer NOT NULL,
	"nz_starts" integer NOT NULL,
	"dz_starts" integer NOT NULL,
	"cf" integer NOT NULL,
	"ff" integer NOT NULL,
	"sf" integer NOT NULL,
	"gf" integer NOT NULL,
	"ldf" integer NOT NULL,
	"mdf" integer NOT NULL,
	"hdf" integer NOT NULL,
	"mdgf" integer NOT NULL,
	"hdgf" integer NOT NULL,
	"ca" integer NOT NULL,
	"fa" integer NOT NULL,
	"sa" integer NOT NULL,
	"ga" integer NOT NULL,
	"lda" integer NOT NULL,
	"mda" integer NOT NULL,
	"hda" integer NOT NULL,
	"mdga" integer NOT NULL,
	"hdga" integer NOT NULL,
	"season" smallint NOT NULL,
	"is_home" boolean NOT NULL,
	"strength" text NOT NULL,
	"type" text NOT NULL,
	"shift_source" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "progress" ADD CONSTRAINT "progress_run_id_job_runs_id_fk" FOREIGN KEY ("run_id") REFERENCES "public"."job_runs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "live_snapshots" ADD CONSTRAINT "live_snapshots_live_id_snapshots_id_fk" FOREIGN KEY ("live_id") REFERENCES "public"."snapshots"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "job_runs_started_at" ON "job_runs" USING btree ("started_at");--> statement-breakpoint
CREATE INDEX "game_stories_snapshot_id_game_id_index" ON "game_stories" USING btree ("snapshot_id","game_id");--> statement-breakpoint
CREATE INDEX "shift_games_snapshot_id_season_player_id_index" ON "shift_games" USING btree ("snapshot_id","season","player_id");--> statement-breakpoint
CREATE INDEX "skater_ratings_snapshot_id_player_id_index" ON "skater_ratings" USING btree ("snapshot_id","player_id");--> statement-breakpoint
CREATE INDEX "units_snapshot_id_season_type_kind_index" ON "units" USING btree ("snapshot_id","season","type","kind");--> statement-breakpoint
CREATE INDEX "scored_games_snapshot_id_date_index" ON "scored_games" USING btree ("snapshot_id","date");--> statement-breakpoint
CREATE INDEX "scored_games_snapshot_id_season_index" ON "scored_games" USING btree ("snapshot_id","season");--> statement-breakpoint
CREATE INDEX "talent_snapshot_id_player_id_index" ON "talent" USING btree ("snapshot_id","player_id");--> statement-breakpoint
CREATE INDEX "talent_snapshot_id_date_index" ON "talent" USING btree ("snapshot_id","date");--> statement-breakpoint
CREATE INDEX "shots_snapshot_id_game_id_index" ON "shots" USING btree ("snapshot_id","game_id");--> statement-breakpoint
CREATE INDEX "games_league_date_index" ON "games" USING btree ("league","date");--> statement-breakpoint
CREATE INDEX "goalie_games_snapshot_id_date_strength_index" ON "goalie_games" USING btree ("snapshot_id","date","strength");--> statement-breakpoint
CREATE INDEX "goalie_games_player_id_snapshot_id_strength_season_index" ON "goalie_games" USING btree ("player_id","snapshot_id","strength","season");--> statement-breakpoint
CREATE INDEX "goalie_seasons_snapshot_id_season_strength_index" ON "goalie_seasons" USING btree ("snapshot_id","season","strength");--> statement-breakpoint
CREATE INDEX "skater_games_snapshot_id_date_strength_index" ON "skater_games" USING btree ("snapshot_id","date","strength");--> statement-breakpoint
CREATE INDEX "skater_games_player_id_snapshot_id_strength_season_index" ON "skater_games" USING btree ("player_id","snapshot_id","strength","season");--> statement-breakpoint
CREATE INDEX "skater_seasons_snapshot_id_season_strength_index" ON "skater_seasons" USING btree ("snapshot_id","season","strength");--> statement-breakpoint
CREATE INDEX "skater_seasons_player_id_index" ON "skater_seasons" USING btree ("player_id");--> statement-breakpoint
CREATE INDEX "team_games_snapshot_id_date_strength_index" ON "team_games" USING btree ("snapshot_id","date","strength");--> statement-breakpoint
CREATE INDEX "team_games_team_id_snapshot_id_strength_season_index" ON "team_games" USING btree ("team_id","snapshot_id","strength","season");--> statement-breakpoint
CREATE INDEX "team_seasons_snapshot_id_season_strength_index" ON "team_seasons" USING btree ("snapshot_id","season","strength");--> statement-breakpoint
-- Packed columns gain nothing from being compressed again.
ALTER TABLE "front_pages" ALTER COLUMN "overview" SET STORAGE EXTERNAL;--> statement-breakpoint
ALTER TABLE "peer_tables" ALTER COLUMN "packed" SET STORAGE EXTERNAL;--> statement-breakpoint
ALTER TABLE "game_stories" ALTER COLUMN "packed" SET STORAGE EXTERNAL;--> statement-breakpoint
ALTER TABLE "rating_seasons" ALTER COLUMN "history" SET STORAGE EXTERNAL;--> statement-breakpoint
ALTER TABLE "rival_seasons" ALTER COLUMN "probabilities" SET STORAGE EXTERNAL;--> statement-breakpoint
ALTER TABLE "rival_seasons" ALTER COLUMN "artifact" SET STORAGE EXTERNAL;--> statement-breakpoint
ALTER TABLE "rival_seasons" ALTER COLUMN "state" SET STORAGE EXTERNAL;--> statement-breakpoint
ALTER TABLE "training_games" ALTER COLUMN "packed" SET STORAGE EXTERNAL;--> statement-breakpoint
ALTER TABLE "checkpoints" ALTER COLUMN "state" SET STORAGE EXTERNAL;--> statement-breakpoint
ALTER TABLE "fits" ALTER COLUMN "artifact" SET STORAGE EXTERNAL;--> statement-breakpoint
ALTER TABLE "games" ALTER COLUMN "body" SET STORAGE EXTERNAL;--> statement-breakpoint
ALTER TABLE "study_fields" ALTER COLUMN "packed" SET STORAGE EXTERNAL;--> statement-breakpoint
ALTER TABLE "study_seasons" ALTER COLUMN "packed" SET STORAGE EXTERNAL;
