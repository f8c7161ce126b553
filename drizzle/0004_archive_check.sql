CREATE TABLE "archive_check" (
	"id" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"checked_at" timestamp with time zone NOT NULL,
	"waiting" json NOT NULL,
	"missing" json NOT NULL
);
