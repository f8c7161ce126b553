import type { PlayType } from "#lib/feeds/nhl/plays.ts";
import { PERIOD_SECONDS, periodStart, type Side } from "#lib/hockey/game.ts";
import { attackSign, RINK } from "#lib/hockey/rink.ts";
import type { Spot } from "./chances.ts";

export type Details = Record<string, string | number | undefined>;

interface PeriodDescriptor {
  number: number;
  periodType: "REG" | "OT" | "SO";
}

interface Play {
  eventId: number;
  periodDescriptor: PeriodDescriptor;
  timeInPeriod: string;
  situationCode: string;
  homeTeamDefendingSide: "left" | "right";
  typeDescKey: PlayType;
  sortOrder: number;
  details?: Details;
}

const twoDigits = (value: number) => String(value).padStart(2, "0");

/** `MM:SS` for every second of a period. */
export const CLOCK_FACES = Array.from(
  { length: PERIOD_SECONDS + 1 },
  (_, second) => `${twoDigits(Math.floor(second / 60))}:${twoDigits(second % 60)}`,
);

/** Writes a game's events down as the NHL's feed does. */
export class Scoresheet {
  readonly plays: Play[] = [];
  period: PeriodDescriptor = { number: 1, periodType: "REG" };
  periodStart = 0;
  periodLength = PERIOD_SECONDS;
  lastSecond = 0;

  constructor(private readonly teamIds: Record<Side, number>) {}

  openPeriod(number: number, periodType: PeriodDescriptor["periodType"], length: number): void {
    this.period = { number, periodType };
    this.periodStart = periodStart(number);
    this.periodLength = length;
  }

  /** Adds to `details` whose event it is and where, from a spot as that side sees the ice. */
  placed(side: Side, { x, y }: Spot, details: Details): Details {
    const sign = attackSign(side) * (this.homeDefendsLeft() ? 1 : -1);
    // Adding zero turns -0, which JSON cannot hold, into 0.
    details.xCoord = sign * x + 0;
    details.yCoord = sign * y + 0;
    details.zoneCode ??= Math.abs(x) <= RINK.blueLine ? "N" : x > 0 ? "O" : "D";
    details.eventOwnerTeamId = this.teamIds[side];
    return details;
  }

  /** Returns the new event's id. */
  write(type: PlayType, second: number, situationCode: string, details?: Details): number {
    const eventId = this.plays.length + 1;
    this.lastSecond = second;
    this.plays.push({
      eventId,
      periodDescriptor: this.period,
      timeInPeriod: CLOCK_FACES[second - this.periodStart],
      situationCode,
      homeTeamDefendingSide: this.homeDefendsLeft() ? "left" : "right",
      typeDescKey: type,
      sortOrder: eventId,
      details,
    });
    return eventId;
  }

  private homeDefendsLeft(): boolean {
    return this.period.number % 2 === 1;
  }
}
