CREATE TABLE "placed_impacts" (
	"snapshot_id" integer NOT NULL,
	"season" smallint NOT NULL,
	"player_id" integer NOT NULL,
	"impact" jsonb NOT NULL,
	CONSTRAINT "placed_impacts_snapshot_id_season_player_id_pk" PRIMARY KEY("snapshot_id","season","player_id")
);
