ALTER TABLE "players" ADD COLUMN "positions" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "team_strengths" ADD COLUMN "lineup" double precision DEFAULT 0 NOT NULL;