// The one way from sheets to sums: for the season tables, game logs and every split.
import { MOST_PLAYERS, SIDES, type Side } from "#lib/hockey/game.ts";
import { OUTCOMES, READINGS, type Role, VALUE } from "./attempt-sums.ts";
import { cellsUnder, type PlayFilter } from "./cells.ts";
import { ATTEMPT, MEMBER, NOBODY, type Sheet, strengthBit, TEAM_INDEX } from "./sheet.ts";
import { SUBJECTS, type Subject } from "./subject.ts";

export interface SumsWanted<Name extends string> extends PlayFilter {
  subject: Subject;
  /** The stored sum to give under each name. An `off_` one is the team's in the skater's games, less their own. */
  columns: Record<Name, string>;
  /** Games with the same key make one part for each player or team. Null leaves out that side of the game. */
  keyOf(sheet: Sheet, side: Side): string | number | null;
  /** Asked once for everyone who played, at whatever strength, on a side that has a key. */
  includes?(id: number, sheet: Sheet): boolean;
}

/** Whose sums a part holds. The other facts are those of the first game that was added to it. */
export interface PartFacts extends Pick<Sheet, "gameId" | "season" | "type" | "date" | "shiftSource"> {
  id: number;
  teamId: number;
  isHome: boolean;
}

const ROLES: Role[] = ["shooter", "attackers", "defenders"];
const GAMES = 0;
const LEFT_OUT = -1;
// Read once here, since the hot loop runs millions of times.
const { bytes: ATTEMPT_BYTES, outcome: OUTCOME } = ATTEMPT;

/** The bytes of an attempt, from the first up to the last, that can name one of `subject` in a role. Skaters' include their team's. */
function placesOf(role: Role, subject: Subject): [from: number, to: number] {
  if (role === "shooter") return [ATTEMPT.shooter, ATTEMPT.attackers];
  if (subject === "goalies") return [ATTEMPT.defenders, ATTEMPT.defenders + 1];
  const team = role === "attackers" ? ATTEMPT.attackers : ATTEMPT.defenders + 1;
  return [team, team + 1 + (subject === "skaters" ? MOST_PLAYERS : 0)];
}

/**
 * A row holds the counts and then, for each role, a tally of every outcome and a run of reals. An attempt adds to one
 * tally, however many counts are wanted, and the counts are made from the tallies at the end.
 */
function layoutOf(subject: Subject, wanted: readonly string[]) {
  const offIce = [...new Set(wanted.filter((sum) => sum.startsWith("off_")))];
  const onIce = (sum: string) => sum.replace("off_", "");
  const sums = [...new Set(["games", ...wanted, ...offIce.map(onIce)])];
  const readings = sums.flatMap((sum) => {
    const reading = READINGS.get(sum);
    return reading ? { ...reading, sum } : [];
  });
  const reals = readings.filter((each) => "value" in each);
  const at = new Map(
    sums.filter((sum) => !reals.some((real) => real.sum === sum)).map((sum, index) => [sum, index]),
  );
  const placeOf = (sum: string) => at.get(sum) ?? GAMES;
  let width = at.size;

  const roles = ROLES.filter((role) => readings.some((each) => each.role === role)).map((role) => {
    const own = reals.filter((real) => real.role === role);
    const [tallies, firstReal] = [width, width + OUTCOMES.length];
    for (const [index, { sum }] of own.entries()) at.set(sum, firstReal + index);
    // The first real is added even when none is wanted, which saves the hot loop a test.
    width = firstReal + Math.max(1, own.length);
    const [from, to] = placesOf(role, subject);
    return {
      role,
      cell: role === "defenders" ? ATTEMPT.opposingCell : ATTEMPT.cell,
      from,
      to,
      tallies,
      firstReal,
      isOneValue:
        own.length === 1 && !own[0].isWeighted && readings.filter((each) => each.role === role).length === 1,
      valueAt: Int32Array.from(own, ({ value }) => value),
      isWeighted: Uint8Array.from(own, ({ isWeighted }) => Number(isWeighted)),
    };
  });
  // Pairs of places: a count, and a tally that it takes in.
  const counted = roles.flatMap(({ role, tallies }) =>
    readings.flatMap((each) =>
      each.role === role && "outcomes" in each
        ? each.outcomes.flatMap((outcome) => [placeOf(each.sum), tallies + outcome])
        : [],
    ),
  );
  return {
    at,
    width,
    roles,
    counted: new Int32Array(counted),
    off: Int32Array.from(offIce, placeOf),
    on: Int32Array.from(offIce, (sum) => placeOf(onIce(sum))),
  };
}

/** Adds up sheets. Its cost grows with the attempts, and hardly with the number of sums. */
export class SheetSums<Name extends string> {
  private readonly layout: ReturnType<typeof layoutOf>;
  private readonly cells: Uint8Array;
  private readonly groups = new Map<string | number, Map<number, number>>();
  private readonly facts: PartFacts[] = [];
  /** The first two rows are for the teams of the game in hand, from which off-ice sums are taken. */
  private rows: Float64Array;
  /** By member of the game in hand, where their row starts. */
  private readonly rowOf = new Int32Array(NOBODY + 1).fill(LEFT_OUT);
  private readonly byMember = new Float64Array(NOBODY + 1);
  private readonly amounts = new Float64Array(2 * VALUE.count);

  constructor(private readonly wanted: SumsWanted<Name>) {
    this.layout = layoutOf(wanted.subject, Object.values(wanted.columns));
    this.cells = cellsUnder(wanted);
    this.rows = new Float64Array(64 * this.layout.width);
  }

  add(sheet: Sheet): void {
    if (!this.seat(sheet)) return;
    this.addCredits(sheet);
    for (const role of this.layout.roles) {
      if (role.isOneValue) this.addOneValue(sheet, role);
      else this.addAttempts(sheet, role);
    }
    if (this.layout.off.length > 0) this.addTeamsToSkaters(sheet);
  }

  /** Ends the adding. Each part's sums are in the order of `columns`, and are overwritten by the next part's. */
  *finish(): Generator<[PartFacts, Float64Array]> {
    const { rows, layout } = this;
    const places = Int32Array.from(
      Object.values<string>(this.wanted.columns),
      (sum) => layout.at.get(sum) ?? GAMES,
    );
    const sums = new Float64Array(places.length);
    for (const [index, facts] of this.facts.entries()) {
      const row = (SIDES.length + index) * layout.width;
      this.countTallies(row);
      for (let at = 0; at < layout.off.length; at++) rows[row + layout.off[at]] -= rows[row + layout.on[at]];
      for (let at = 0; at < places.length; at++) sums[at] = rows[row + places[at]];
      yield [facts, sums];
    }
  }

  /** The same, as objects. */
  parts(): (PartFacts & Record<Name, number>)[] {
    const names = Object.keys(this.wanted.columns);
    // Copies of one object share its shape, which makes thousands of wide ones several times as fast.
    const blank = { ...{ ...this.facts[0], ...Object.fromEntries(names.map((name) => [name, null])) } };
    return Array.from(this.finish(), ([facts, sums]) => {
      const part: Record<string, unknown> = { ...blank };
      Object.assign(part, facts);
      for (let at = 0; at < names.length; at++) part[names[at]] = sums[at];
      return part as PartFacts & Record<Name, number>;
    });
  }

  /** Finds the row of each member who counts, and adds the game to it. False if nobody does. */
  private seat(sheet: Sheet): boolean {
    const { wanted, rowOf, layout } = this;
    const { ids, members } = sheet;
    const [subject, strength] = [SUBJECTS.indexOf(wanted.subject), strengthBit(wanted.strength)];
    const groups = SIDES.map((side) => this.groupOf(wanted.keyOf(sheet, side)));
    let isAnyone = false;
    for (let member = 0, at = 0; member < ids.length; member++, at += MEMBER.bytes) {
      rowOf[member] = LEFT_OUT;
      const side = members[at + MEMBER.side];
      const played = members[at + MEMBER.played];
      const group = groups[side];
      if (!group || !played || members[at + MEMBER.subject] !== subject) continue;
      const id = ids[member];
      if (wanted.includes?.(id, sheet) === false || !(played & strength)) continue;
      rowOf[member] = group.get(id) ?? this.newRow(group, id, sheet, side);
      this.rows[rowOf[member] + GAMES]++;
      isAnyone = true;
    }
    if (layout.off.length > 0)
      for (const side of SIDES) rowOf[TEAM_INDEX[side]] = TEAM_INDEX[side] * layout.width;
    return isAnyone;
  }

  private groupOf(key: string | number | null): Map<number, number> | undefined {
    if (key === null) return undefined;
    return this.groups.get(key) ?? this.groups.set(key, new Map()).get(key);
  }

  private newRow(group: Map<number, number>, id: number, sheet: Sheet, side: number): number {
    const { gameId, season, type, date, shiftSource, ids } = sheet;
    const row = (SIDES.length + this.facts.length) * this.layout.width;
    const isHome = side === TEAM_INDEX.home;
    this.facts.push({ id, teamId: ids[side], isHome, gameId, season, type, date, shiftSource });
    if (row === this.rows.length) {
      const grown = new Float64Array(2 * row);
      grown.set(this.rows);
      this.rows = grown;
    }
    group.set(id, row);
    return row;
  }

  private addCredits({ credits, creditEnds }: Sheet): void {
    const { rows, rowOf, cells } = this;
    let start = 0;
    for (const sum in creditEnds) {
      const end = creditEnds[sum];
      const column = this.layout.at.get(sum);
      for (let at = start; column !== undefined && at < end; at += 2) {
        const row = rowOf[credits[at] >> 8];
        if (row !== LEFT_OUT) rows[row + column] += cells[credits[at] & 0xff] * credits[at + 1];
      }
      start = end;
    }
  }

  private addAttempts({ attempts, values }: Sheet, role: (typeof this.layout.roles)[number]): void {
    const { rows, rowOf, cells, amounts } = this;
    const { cell, from, to, tallies, firstReal, valueAt, isWeighted } = role;
    const [count, reals] = [(attempts.length / ATTEMPT_BYTES) | 0, valueAt.length];
    const weights = VALUE.xgWeight * count;
    for (let attempt = 0, at = 0; attempt < count; attempt++, at += ATTEMPT_BYTES) {
      if (cells[attempts[at + cell]] === 0) continue;
      for (let real = 0; real < reals; real++) {
        const value = values[valueAt[real] * count + attempt];
        amounts[real] = isWeighted[real] === 1 ? value * values[weights + attempt] : value;
      }
      const tally = tallies + attempts[at + OUTCOME];
      const first = amounts[0];
      for (let place = at + from; place < at + to; place++) {
        const row = rowOf[attempts[place]];
        if (row === LEFT_OUT) continue;
        rows[row + tally]++;
        rows[row + firstReal] += first;
        for (let real = 1; real < reals; real++) rows[row + firstReal + real] += amounts[real];
      }
    }
  }

  /** The usual board wants only xG of the skaters on the ice. Summed by member first, it needs no test for each of them. */
  private addOneValue({ attempts, values, ids }: Sheet, role: (typeof this.layout.roles)[number]): void {
    const { rows, rowOf, cells, byMember } = this;
    const { cell, from, to, firstReal, valueAt } = role;
    const count = (attempts.length / ATTEMPT_BYTES) | 0;
    for (let at = 0, value = valueAt[0] * count; at < attempts.length; at += ATTEMPT_BYTES, value++) {
      if (cells[attempts[at + cell]] === 0) continue;
      const amount = values[value];
      for (let place = at + from; place < at + to; place++) byMember[attempts[place]] += amount;
    }
    for (let member = 0; member < ids.length; member++) {
      if (rowOf[member] !== LEFT_OUT) rows[rowOf[member] + firstReal] += byMember[member];
      byMember[member] = 0;
    }
  }

  private addTeamsToSkaters({ ids, members }: Sheet): void {
    const { rows, rowOf } = this;
    const { off, on, width } = this.layout;
    for (const side of SIDES) this.countTallies(rowOf[TEAM_INDEX[side]]);
    for (let member = SIDES.length; member < ids.length; member++) {
      const row = rowOf[member];
      if (row === LEFT_OUT) continue;
      const team = rowOf[members[member * MEMBER.bytes + MEMBER.side]];
      for (let at = 0; at < off.length; at++) rows[row + off[at]] += rows[team + on[at]];
    }
    rows.fill(0, 0, SIDES.length * width);
  }

  private countTallies(row: number): void {
    const { rows } = this;
    const { counted } = this.layout;
    for (let at = 0; at < counted.length; at += 2) rows[row + counted[at]] += rows[row + counted[at + 1]];
  }
}
