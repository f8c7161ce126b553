import type { Shift } from "#lib/hockey/game.ts";
import type { Random } from "#lib/stats/random.ts";
import { between, oneOf } from "./draws.ts";
import { type Lineup, nextUnit } from "./lineup.ts";
import type { Player } from "./players.ts";

/** How a team is playing: its skaters and its opponent's before either goalie leaves, and its own net. */
interface Formation {
  skaters: number;
  opposing: number;
  netEmpty: boolean;
}

/** The forwards or the defence now on the ice. */
interface Group {
  unit: number;
  players: Player[];
  tiresAt: number;
}

const LINE_SHARES = [0.36, 0.29, 0.21, 0.14];
const PAIR_SHARES = [0.46, 0.33, 0.21];
const SPECIAL_UNIT_SHARES = [1, 1];
/** How often a unit goes out with a stand-in, caught by a slow change. */
const MIXED_UNIT = 0.22;

function defenceNeeded({ skaters, opposing }: Formation): number {
  return skaters > opposing || (skaters === 3 && opposing === 3) ? 1 : 2;
}

/** One team's changes through a game, and the shifts they add up to. */
export class Bench {
  readonly shifts: Shift[] = [];
  skaters: Player[] = [];
  goalie: Player | null = null;
  /** Who tends the net whenever it is not empty. */
  inNet: Player;
  /** Sums over the skaters on the ice, in xG per 60. */
  offence = 0;
  defence = 0;
  lastChange = 0;
  private formation: Formation = { skaters: 0, opposing: 0, netEmpty: false };
  private line: Group = { unit: -1, players: [], tiresAt: 0 };
  private pair: Group = { unit: -1, players: [], tiresAt: 0 };
  private readonly onSince = new Map<Player, number>();
  private readonly boxedUntil = new Map<Player, number>();

  constructor(
    private readonly random: Random,
    readonly lineup: Lineup,
  ) {
    this.inNet = lineup.goalie;
  }

  /** Keeps a player off the ice until `second`, or lets him out early. */
  box(player: Player, second: number): void {
    this.boxedUntil.set(player, second);
    this.line.tiresAt = this.pair.tiresAt = Number.NEGATIVE_INFINITY;
  }

  hasNobodyBoxed(second: number): boolean {
    return [...this.boxedUntil.values()].every((until) => until <= second);
  }

  relieveGoalie(): void {
    this.inNet = this.lineup.backup;
  }

  /** Changes whoever will be tired within `eagerness` seconds, and everyone if the formation is new. */
  change(second: number, skaters: number, opposing: number, netEmpty: boolean, eagerness: number): void {
    const was = this.formation;
    const regrouped = was.skaters !== skaters || was.opposing !== opposing;
    const newLine = regrouped || was.netEmpty !== netEmpty || this.line.tiresAt <= second + eagerness;
    const newPair = regrouped || this.pair.tiresAt <= second + eagerness;
    const goalie = netEmpty ? null : this.inNet;
    if (!newLine && !newPair && goalie === this.goalie) return;

    this.formation = { skaters, opposing, netEmpty };
    if (regrouped && skaters > opposing) this.line.unit = this.pair.unit = 1;
    if (newLine) this.line = this.nextLine(second);
    if (newPair) this.pair = this.nextPair(second);
    this.send(second, [...this.line.players, ...this.pair.players], goalie);
  }

  /** Ends every shift, as a period does. */
  clear(second: number): void {
    this.send(second, [], null);
    this.line.tiresAt = this.pair.tiresAt = Number.NEGATIVE_INFINITY;
  }

  private isFree(player: Player, second: number): boolean {
    return (this.boxedUntil.get(player) ?? 0) <= second;
  }

  private nextLine(second: number): Group {
    const { skaters, opposing, netEmpty } = this.formation;
    const count = skaters - defenceNeeded(this.formation) + Number(netEmpty);
    const { forwards, powerPlay, penaltyKill } = this.lineup;
    if (skaters === 5 && opposing === 5 && !netEmpty) {
      return this.nextGroup(second, forwards, count, nextUnit(this.random, LINE_SHARES, this.line.unit), 38);
    }
    const unit = nextUnit(this.random, SPECIAL_UNIT_SHARES, this.line.unit);
    return this.nextGroup(second, skaters < opposing ? penaltyKill : powerPlay, count, unit, unit ? 38 : 58);
  }

  private nextPair(second: number): Group {
    const even = this.formation.skaters === this.formation.opposing;
    const unit = nextUnit(this.random, even ? PAIR_SHARES : SPECIAL_UNIT_SHARES, this.pair.unit);
    return this.nextGroup(second, this.lineup.defence, defenceNeeded(this.formation), unit, unit ? 41 : 50);
  }

  private nextGroup(second: number, order: Player[], count: number, unit: number, stamina: number): Group {
    const players = order
      .slice(unit * count, (unit + 1) * count)
      .filter((player) => this.isFree(player, second));
    if (this.random() < MIXED_UNIT) players.splice(Math.floor(this.random() * count), 1);
    while (players.length < count) {
      const standIn = oneOf(this.random, order);
      if (this.isFree(standIn, second) && !players.includes(standIn)) players.push(standIn);
    }
    return { unit, players, tiresAt: second + stamina * between(this.random, 0.65, 1.35) };
  }

  private send(second: number, skaters: Player[], goalie: Player | null): void {
    for (const [player, start] of this.onSince) {
      if (player === goalie || skaters.includes(player)) continue;
      this.shifts.push({ playerId: player.id, start, end: second });
      this.onSince.delete(player);
    }
    for (const player of goalie ? [...skaters, goalie] : skaters) {
      if (!this.onSince.has(player)) this.onSince.set(player, second);
    }
    this.skaters = skaters;
    this.goalie = goalie;
    this.offence = skaters.reduce((total, player) => total + player.offence, 0);
    this.defence = skaters.reduce((total, player) => total + player.defence, 0);
    this.lastChange = second;
  }
}
