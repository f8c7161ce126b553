import { groups } from "d3-array";
import {
  type Game,
  homeWon,
  type Position,
  type PositionGroup,
  positionGroup,
  SIDES,
} from "#lib/hockey/game.ts";
import { situationOf } from "#lib/hockey/strength.ts";
import { FOLDS } from "../rapm-sample.ts";
import type { Substint, ValuedGame } from "../substints.ts";
import { addBoxes, addGame, type BoxScore, emptyBox } from "./box-score.ts";

/** A player's games for one team. */
export interface BoxLine {
  playerId: number;
  teamId: number;
  position: Position;
  /** One for each of RAPM's folds, then one for games without shifts. */
  folds: BoxScore[];
}

/** Goals leave out the shootout. */
export interface TeamResults {
  teamId: number;
  games: number;
  wins: number;
  goalsFor: number;
  goalsAgainst: number;
  /** Goals on its power plays, less those that it allowed on them. */
  powerPlayMargin: number;
}

/** A regular season's box scores and results. */
export interface Books {
  /** A player's latest team comes last. */
  lines: BoxLine[];
  teams: TeamResults[];
}

export class Ledger {
  private readonly lines = new Map<string, BoxLine>();
  private readonly teams = new Map<number, TeamResults>();
  private timedGames = 0;

  /** Games with shifts are dealt out in the same turn as `RapmSampler` deals them. */
  add(valued: ValuedGame, substints: Substint[]): void {
    const { game } = valued;
    const fold = substints.length > 0 ? this.timedGames++ % FOLDS : FOLDS;
    const boxes = new Map<unknown, BoxScore>();
    for (const { playerId, position, side } of game.roster) {
      const teamId = game[side].id;
      const key = `${playerId} ${teamId}`;
      const folds = this.lines.get(key)?.folds ?? Array.from({ length: FOLDS + 1 }, emptyBox);
      this.lines.delete(key);
      this.lines.set(key, { playerId, teamId, position, folds });
      boxes.set(playerId, folds[fold]);
    }
    addGame(valued, substints, (playerId) => boxes.get(playerId));
    this.addResult(game);
  }

  finish(): Books {
    return { lines: [...this.lines.values()], teams: [...this.teams.values()] };
  }

  private addResult(game: Game): void {
    const goals = game.events.filter(({ type }) => type === "goal");
    for (const side of SIDES) {
      const teamId = game[side].id;
      const none = { teamId, games: 0, wins: 0, goalsFor: 0, goalsAgainst: 0, powerPlayMargin: 0 };
      const team = this.teams.get(teamId) ?? none;
      this.teams.set(teamId, team);
      team.games++;
      team.wins += Number(homeWon(game) === (side === "home"));
      for (const goal of goals) {
        team[goal.side === side ? "goalsFor" : "goalsAgainst"]++;
        if (situationOf(goal, side) === "pp") team.powerPlayMargin += goal.side === side ? 1 : -1;
      }
    }
  }
}

/** A player's games for all his teams. */
export interface BoxedPlayer {
  playerId: number;
  role: PositionGroup;
  box: BoxScore;
}

export function playersOf(lines: readonly BoxLine[], withoutFold?: number): BoxedPlayer[] {
  return groups(lines, ({ playerId }) => playerId).map(([playerId, own]) => ({
    playerId,
    role: positionGroup(own[own.length - 1].position),
    box: addBoxes(own.flatMap(({ folds }) => folds.filter((_, fold) => fold !== withoutFold))),
  }));
}
