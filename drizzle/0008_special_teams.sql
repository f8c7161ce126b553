ALTER TABLE "skater_games" ADD COLUMN "pp_goals" smallint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "skater_games" ADD COLUMN "pp_assists" smallint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "skater_games" ADD COLUMN "sh_goals" smallint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "skater_seasons" ADD COLUMN "pp_goals" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "skater_seasons" ADD COLUMN "pp_assists" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "skater_seasons" ADD COLUMN "sh_goals" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "team_games" ADD COLUMN "pp_chances" smallint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "team_games" ADD COLUMN "pp_goals" smallint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "team_games" ADD COLUMN "sh_goals_against" smallint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "team_games" ADD COLUMN "times_short" smallint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "team_games" ADD COLUMN "pp_goals_against" smallint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "team_games" ADD COLUMN "sh_goals" smallint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "team_seasons" ADD COLUMN "pp_chances" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "team_seasons" ADD COLUMN "pp_goals" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "team_seasons" ADD COLUMN "sh_goals_against" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "team_seasons" ADD COLUMN "times_short" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "team_seasons" ADD COLUMN "pp_goals_against" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "team_seasons" ADD COLUMN "sh_goals" integer DEFAULT 0 NOT NULL;