CREATE TABLE "rating_months" (
	"snapshot_id" integer NOT NULL,
	"season" smallint NOT NULL,
	"date" date NOT NULL,
	"games_key" text NOT NULL,
	"summary" jsonb NOT NULL,
	"packed" "bytea" NOT NULL,
	CONSTRAINT "rating_months_snapshot_id_season_date_pk" PRIMARY KEY("snapshot_id","season","date")
);
--> statement-breakpoint
DROP INDEX "units_snapshot_id_season_type_kind_index";--> statement-breakpoint
ALTER TABLE "rating_seasons" ADD COLUMN "date" date;--> statement-breakpoint
UPDATE "rating_seasons" r SET "date" = coalesce(
	(SELECT max(g."date") FROM "scored_games" g WHERE g."snapshot_id" = r."snapshot_id" AND g."season" = r."season" AND g."type" = 'regular'),
	make_date(r."season", 10, 1));--> statement-breakpoint
ALTER TABLE "rating_seasons" ALTER COLUMN "date" SET NOT NULL;--> statement-breakpoint
ALTER TABLE "skater_ratings" ADD COLUMN "xgf_variance" real DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "skater_ratings" ADD COLUMN "xga_variance" real DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "skater_ratings" ADD COLUMN "net_variance" real DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "skater_ratings" ADD COLUMN "teammate_impact" real;--> statement-breakpoint
ALTER TABLE "skater_ratings" ADD COLUMN "opponent_impact" real;--> statement-breakpoint
ALTER TABLE "skater_ratings" ADD COLUMN "teammate_minutes" real;--> statement-breakpoint
ALTER TABLE "skater_ratings" ADD COLUMN "opponent_minutes" real;--> statement-breakpoint
ALTER TABLE "units" ADD COLUMN "xgf_variance" real DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "units" ADD COLUMN "xga_variance" real DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "units" ADD COLUMN "days" integer[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "units" ADD COLUMN "running" "bytea" DEFAULT '' NOT NULL;--> statement-breakpoint
CREATE INDEX "units_snapshot_id_season_type_kind_team_id_index" ON "units" USING btree ("snapshot_id","season","type","kind","team_id");