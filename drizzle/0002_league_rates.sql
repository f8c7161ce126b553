CREATE TABLE "league_rates" (
	"snapshot_id" integer NOT NULL,
	"season" smallint NOT NULL,
	"strength" text NOT NULL,
	"per60" double precision NOT NULL,
	"density" integer[] NOT NULL,
	CONSTRAINT "league_rates_snapshot_id_season_strength_pk" PRIMARY KEY("snapshot_id","season","strength")
);
