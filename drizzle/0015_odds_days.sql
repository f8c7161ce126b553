CREATE TABLE "odds_days" (
	"snapshot_id" integer NOT NULL,
	"season" smallint NOT NULL,
	"date" date NOT NULL,
	"inputs" text NOT NULL,
	"teams" jsonb NOT NULL,
	"series" jsonb NOT NULL,
	"stakes" jsonb NOT NULL,
	"unscheduled" smallint NOT NULL,
	CONSTRAINT "odds_days_snapshot_id_season_date_pk" PRIMARY KEY("snapshot_id","season","date")
);
