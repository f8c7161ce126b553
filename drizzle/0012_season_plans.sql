CREATE TABLE "season_plans" (
	"league" text NOT NULL,
	"season" smallint NOT NULL,
	"fingerprint" text NOT NULL,
	"packed" "bytea" NOT NULL,
	CONSTRAINT "season_plans_league_season_pk" PRIMARY KEY("league","season")
);
