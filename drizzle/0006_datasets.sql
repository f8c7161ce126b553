CREATE TABLE "dataset_parts" (
	"snapshot_id" integer NOT NULL,
	"dataset" text NOT NULL,
	"member" text NOT NULL,
	"season" smallint NOT NULL,
	"key" text NOT NULL,
	"cached" "bytea",
	CONSTRAINT "dataset_parts_snapshot_id_dataset_member_season_pk" PRIMARY KEY("snapshot_id","dataset","member","season")
);--> statement-breakpoint
ALTER TABLE "study_seasons" DISABLE ROW LEVEL SECURITY;--> statement-breakpoint
DROP TABLE "study_seasons" CASCADE;--> statement-breakpoint
ALTER TABLE "live_snapshots" RENAME TO "published_snapshots";--> statement-breakpoint
ALTER TABLE "published_snapshots" RENAME COLUMN "live_id" TO "snapshot_id";--> statement-breakpoint
ALTER TABLE "published_snapshots" DROP CONSTRAINT "live_snapshots_live_id_snapshots_id_fk";--> statement-breakpoint
ALTER TABLE "published_snapshots" ADD CONSTRAINT "published_snapshots_snapshot_id_snapshots_id_fk" FOREIGN KEY ("snapshot_id") REFERENCES "public"."snapshots"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rival_seasons" DROP COLUMN "recipe";--> statement-breakpoint
ALTER TABLE "studies" DROP COLUMN "key";--> statement-breakpoint
-- What is stored has no key of the new kind, so it is stale, but a rebuild must have it too before it is published.
INSERT INTO "dataset_parts" ("snapshot_id", "dataset", "member", "season", "key")
	SELECT "snapshot_id", 'ratings', '', "season", '' FROM "rating_seasons"
	UNION ALL SELECT "snapshot_id", 'rivals', "rival", "season", '' FROM "rival_seasons"
	UNION ALL SELECT "snapshot_id", 'studies', "study", 9999, '' FROM "studies";--> statement-breakpoint
DO $$ DECLARE sum record; BEGIN
	FOR sum IN SELECT table_name, column_name FROM information_schema.columns
		WHERE table_schema = current_schema() AND table_name ~ '^(skater|goalie|team)_(games|seasons)$'
			AND data_type IN ('smallint', 'integer', 'real', 'double precision') AND column_name !~ '_id$|^season$'
	LOOP
		EXECUTE format('ALTER TABLE %I ALTER COLUMN %I SET DEFAULT 0', sum.table_name, sum.column_name);
	END LOOP;
END $$;
