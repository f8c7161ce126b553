ALTER TABLE "goalie_games" DROP COLUMN "gsax";--> statement-breakpoint
ALTER TABLE "goalie_seasons" DROP COLUMN "gsax";--> statement-breakpoint
ALTER TABLE "skater_games" DROP COLUMN "gax";--> statement-breakpoint
ALTER TABLE "skater_seasons" DROP COLUMN "gax";--> statement-breakpoint
ALTER TABLE "team_games" DROP COLUMN "gax";--> statement-breakpoint
ALTER TABLE "team_games" DROP COLUMN "gsax";--> statement-breakpoint
ALTER TABLE "team_seasons" DROP COLUMN "gax";--> statement-breakpoint
ALTER TABLE "team_seasons" DROP COLUMN "gsax";