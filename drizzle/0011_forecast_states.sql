CREATE TABLE "forecast_states" (
	"snapshot_id" integer NOT NULL,
	"season" smallint NOT NULL,
	"packed" "bytea" NOT NULL,
	CONSTRAINT "forecast_states_snapshot_id_season_pk" PRIMARY KEY("snapshot_id","season")
);
