// The one way from sheets to sums: for the season tables, game logs and every split.
import { SIDES, type Side } from "#lib/hockey/game.ts";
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

/** For each role, the bytes of an attempt that hold its cell and its members. */
const ROLE_BYTES: Record<Role, { cell: number; from: number; to: number }> = {
  shooter: { cell: ATTEMPT.cell, from: ATTEMPT.shooter, to: ATTEMPT.attackers },
  attackers: { cell: ATTEMPT.cell, from: ATTEMPT.attackers, to: ATTEMPT.defenders },
  defenders: { cell: ATTEMPT.opposingCell, from: ATTEMPT.defenders, to: ATTEMPT.bytes },
};
const ROLES = Object.keys(ROLE_BYTES) as Role[];
const GAMES = 0;
const LEFT_OUT = -1;

/**
 * A row holds the sums, then each role's tally of every outcome. An attempt adds to one tally, however many counts
 * are wanted, and the counts are made from the tallies at the end.
 */
function layoutOf(wanted: readonly string[]) {
  const offIce = wanted.filter((sum) => sum.startsWith("off_"));
  const onIce = (sum: string) => sum.replace("off_", "");
  const sums = [...new Set(["games", ...wanted, ...offIce.map(onIce)])];
  const readings = sums.flatMap((sum, at) => {
    const reading = READINGS.get(sum);
    return reading ? { ...reading, at } : [];
  });
  const talliesOf = (role: Role) => sums.length + ROLES.indexOf(role) * OUTCOMES.length;
  return {
    at: new Map(sums.map((sum, at) => [sum, at])),
    width: sums.length + ROLES.length * OUTCOMES.length,
    offIce: [...new Set(offIce)].map((sum) => ({ off: sums.indexOf(sum), on: sums.indexOf(onIce(sum)) })),
    counts: readings.flatMap((each) =>
      "outcomes" in each
        ? { at: each.at, tallies: each.outcomes.map((at) => talliesOf(each.role) + at) }
        : [],
    ),
    roles: ROLES.filter((role) => readings.some((each) => each.role === role)).map((role) => ({
      ...ROLE_BYTES[role],
      tallies: talliesOf(role),
      reals: readings.flatMap((each) => (each.role === role && "value" in each ? each : [])),
    })),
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

  constructor(private readonly wanted: SumsWanted<Name>) {
    this.layout = layoutOf(Object.values(wanted.columns));
    this.cells = cellsUnder(wanted);
    this.rows = new Float64Array(64 * this.layout.width);
  }

  add(sheet: Sheet): void {
    if (!this.seat(sheet)) return;
    this.addCredits(sheet);
    for (const role of this.layout.roles) this.addAttempts(sheet, role);
    if (this.layout.offIce.length > 0) this.addTeamsToSkaters(sheet);
  }

  parts(): (PartFacts & Record<Name, number>)[] {
    const { rows, layout } = this;
    const columns = Object.entries<string>(this.wanted.columns).map(([name, sum]) => {
      const on = layout.offIce.find(({ off }) => off === layout.at.get(sum))?.on;
      return { name, at: layout.at.get(sum) ?? GAMES, on };
    });
    // Copies of one object share its shape, which makes thousands of wide ones several times as fast.
    const blank = { ...this.facts[0], ...Object.fromEntries(columns.map(({ name }) => [name, 0.5])) };
    return this.facts.map((facts, index) => {
      const row = (SIDES.length + index) * layout.width;
      this.countTallies(row);
      const part: Record<string, unknown> = { ...blank, ...facts };
      for (const { name, at, on } of columns)
        part[name] = rows[row + at] - (on === undefined ? 0 : rows[row + on]);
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
    if (layout.offIce.length > 0)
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
    const { rows, rowOf, cells } = this;
    const { cell, from, to, tallies, reals } = role;
    const count = attempts.length / ATTEMPT.bytes;
    for (let attempt = 0, at = 0; attempt < count; attempt++, at += ATTEMPT.bytes) {
      if (cells[attempts[at + cell]] === 0) continue;
      const tally = tallies + attempts[at + ATTEMPT.outcome];
      for (let place = at + from; place < at + to; place++) {
        const row = rowOf[attempts[place]];
        if (row !== LEFT_OUT) rows[row + tally]++;
      }
      for (const { at: column, value, isWeighted } of reals) {
        const amount =
          values[value * count + attempt] * (isWeighted ? values[VALUE.xgWeight * count + attempt] : 1);
        if (amount === 0) continue;
        for (let place = at + from; place < at + to; place++) {
          const row = rowOf[attempts[place]];
          if (row !== LEFT_OUT) rows[row + column] += amount;
        }
      }
    }
  }

  private addTeamsToSkaters({ ids, members }: Sheet): void {
    const { rows, rowOf, layout } = this;
    for (const side of SIDES) this.countTallies(rowOf[TEAM_INDEX[side]]);
    for (let member = SIDES.length; member < ids.length; member++) {
      const [row, team] = [rowOf[member], rowOf[members[member * MEMBER.bytes + MEMBER.side]]];
      if (row !== LEFT_OUT) for (const { off, on } of layout.offIce) rows[row + off] += rows[team + on];
    }
    rows.fill(0, 0, SIDES.length * layout.width);
  }

  private countTallies(row: number): void {
    const { rows } = this;
    for (const { at, tallies } of this.layout.counts) {
      let count = 0;
      for (const tally of tallies) count += rows[row + tally];
      rows[row + at] = count;
    }
  }
}
