import { type Game, otherSide, SIDES, type Side } from "#lib/hockey/game.ts";
import type { Stint } from "#lib/hockey/stints.ts";
import { oppositeStrength, STRENGTHS, type Strength } from "#lib/hockey/strength.ts";
import { VALUE } from "./attempt-sums.ts";
import { cellAt, filtersOver, type Moment, WHOLE_GAME } from "./cells.ts";
import type { Chance } from "./chances.ts";
import { type Moments, momentsOf } from "./moments.ts";
import { ATTEMPT, creditKey, NOBODY, type Sheet, strengthBit, TEAM_INDEX } from "./sheet.ts";
import { SUBJECTS, type Subject } from "./subject.ts";
import type { Count, WholeGameCount } from "./sums.ts";

interface Member {
  subject: Subject;
  /** A player's id, or a team's. */
  id: number;
  side: Side;
  /** The `strengthBit`s at which anything was entered for them. */
  seenAt: number;
}

const bitsOf = (strengths: readonly Strength[]) =>
  strengths.reduce((bits, each) => bits | strengthBit(each), 0);
const EVERY_STRENGTH = bitsOf(STRENGTHS);
const BITS_OVER = Object.fromEntries(STRENGTHS.map((each) => [each, bitsOf(filtersOver(each))]));

/** Where a game's play is entered, to make its sheet. Whatever is entered for `NOBODY` is passed over. */
export class Ledger {
  readonly moments: Moments;
  private readonly members: Member[];
  private readonly players = new Map<number | null | undefined, number>();
  private readonly credits = new Map<Count, Map<number, number>>();
  private readonly attempts: { bytes: Uint8Array; worth: number[] }[] = [];

  constructor(readonly game: Game) {
    this.moments = momentsOf(game);
    this.members = SIDES.map((side) => ({ subject: "teams", id: game[side].id, side, seenAt: 0 }));
    for (const { playerId: id, position, side } of game.roster.slice(0, NOBODY - SIDES.length)) {
      this.players.set(id, this.members.length);
      this.members.push({ subject: position === "G" ? "goalies" : "skaters", id, side, seenAt: 0 });
    }
  }

  skater(id: number | null | undefined): number {
    return this.find("skaters", id);
  }

  goalie(id: number | null | undefined): number {
    return this.find("goalies", id);
  }

  sideOf(member: number): Side | undefined {
    return this.members[member]?.side;
  }

  /** `strength` is the narrowest filter that the play counts under. */
  add(member: number, strength: Strength, moment: Moment, sum: Count, amount = 1): void {
    if (member === NOBODY) return;
    this.see(member, strength);
    this.credit(sum, creditKey(member, cellAt(strength, moment, this.members[member].side)), amount);
  }

  addToWholeGame(member: number, sum: WholeGameCount, amount = 1): void {
    if (member !== NOBODY) this.credit(sum, creditKey(member, WHOLE_GAME), amount);
  }

  /** Enters an attempt for the teams, the shooter, the goalie and, given its stint, everyone on the ice. */
  addChance({ event, eventIndex, side, strength, outcome, worth }: Chance, stint: Stint | undefined): void {
    const [moment, other] = [this.moments.ofEvents[eventIndex], otherSide(side)];
    const defending = oppositeStrength(strength);
    const onIce = (each: Side) =>
      stint && !event.penaltyShot ? stint[`${each}SkaterIds`].map((id) => this.skater(id)) : [];
    const attackers = [this.skater(event.playerId), TEAM_INDEX[side], ...onIce(side)];
    const defenders = [this.goalie(event.goalieId), TEAM_INDEX[other], ...onIce(other)];
    for (const member of attackers) this.see(member, strength);
    for (const member of defenders) this.see(member, defending);
    const bytes = new Uint8Array(ATTEMPT.bytes).fill(NOBODY);
    bytes[ATTEMPT.cell] = cellAt(strength, moment, side);
    bytes[ATTEMPT.opposingCell] = cellAt(defending, moment, other);
    bytes[ATTEMPT.outcome] = outcome;
    bytes.set(attackers, ATTEMPT.shooter);
    bytes.set(defenders, ATTEMPT.defenders);
    this.attempts.push({ bytes, worth });
  }

  toSheet(): Sheet {
    const { game, members } = this;
    const attempts = new Uint8Array(this.attempts.length * ATTEMPT.bytes);
    const values = new Float32Array(this.attempts.length * VALUE.count);
    this.attempts.forEach(({ bytes, worth }, index, { length }) => {
      attempts.set(bytes, index * ATTEMPT.bytes);
      for (let value = 0; value < VALUE.count; value++) values[value * length + index] = worth[value];
    });
    const credits: number[] = [];
    const creditEnds: Sheet["creditEnds"] = {};
    for (const sum of [...this.credits.keys()].sort()) {
      for (const [key, amount] of this.credits.get(sum) ?? []) credits.push(key, amount);
      creditEnds[sum] = credits.length;
    }
    const facts = members.flatMap((member) => [
      SUBJECTS.indexOf(member.subject),
      TEAM_INDEX[member.side],
      this.playedAt(member),
    ]);
    return {
      gameId: game.id,
      season: game.season,
      type: game.type,
      date: game.date,
      shiftSource: game.shiftSource,
      creditEnds,
      ids: Int32Array.from(members, ({ id }) => id),
      values,
      credits: new Uint16Array(credits),
      members: new Uint8Array(facts),
      attempts,
    };
  }

  /** A backup goalie has not played. Where there are shifts, nor has a skater at a strength that they sat out. */
  private playedAt({ subject, seenAt }: Member): number {
    if (subject === "goalies") return seenAt && EVERY_STRENGTH;
    const isTimed = subject === "skaters" && this.game.shiftSource !== "none";
    return isTimed ? seenAt | strengthBit("all") : EVERY_STRENGTH;
  }

  private find(subject: Subject, id: number | null | undefined): number {
    const member = this.players.get(id);
    return member !== undefined && this.members[member].subject === subject ? member : NOBODY;
  }

  private see(member: number, strength: Strength): void {
    if (member !== NOBODY) this.members[member].seenAt |= BITS_OVER[strength];
  }

  private credit(sum: Count, key: number, amount: number): void {
    if (amount === 0) return;
    const amounts = this.credits.get(sum) ?? new Map<number, number>();
    this.credits.set(sum, amounts.set(key, (amounts.get(key) ?? 0) + amount));
  }
}
