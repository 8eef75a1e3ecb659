import { packLengths } from '../../src/engine/lengths';
import { applyMove, replay } from '../../src/engine/moves';
import { isTransfer, type Move } from '../../src/engine/notation';
import type { Position } from '../../src/engine/position';
import { cardsToPlay } from '../../src/puzzles/turns';
import { Classes } from '../../src/solver/classes';
import { spellOut } from '../../src/solver/line';
import { DEAL, NO_SOURCE, dealSource } from '../../src/solver/piles';
import { problemOf, type Problem } from '../../src/solver/problem';

/** The positions that differ only by transfers. All of them can be won, or none can. */
export interface Node {
  readonly piles: Int32Array;
  readonly classId: number;
  readonly cardsLeft: number;
  /** A position of this node, or the play or deal by which it was first reached. */
  readonly origin: Position | { readonly parent: Node; readonly step: number };
  children?: Node[];
  knownToWin: boolean;
}

/** All that can follow a lost node. */
export interface Stall {
  readonly nodes: number;
  readonly mostPlays: number;
}

/** The nodes of one game, made as they are asked for. */
export class Graph {
  private readonly problem: Problem;
  private readonly classes: Classes;
  private readonly nodes = new Map<string, Node>();

  constructor(start: Position) {
    this.problem = problemOf(start);
    this.classes = new Classes(this.problem.rules);
  }

  nodeOf(position: Position): Node {
    const piles = this.problem.stacks.pack(position);
    return this.intern(piles, this.classes.idOf(packLengths(position)), cardsToPlay(position), position);
  }

  positionOf(node: Node): Position {
    if (!('parent' in node.origin)) return node.origin;
    const before = this.positionOf(node.origin.parent);
    const stride = { step: node.origin.step, lengths: this.classes.memberOf(node.classId) };
    return replay(before, spellOut(problemOf(before), [stride])).position;
  }

  /** The nodes after each play and deal that any series of transfers allows. */
  childrenOf(node: Node): Node[] {
    if (node.children) return node.children;
    const { classes } = this;
    const { stacks } = this.problem;
    const children: Node[] = [];
    const add = (step: number, classId: number): void => {
      const piles = node.piles.slice();
      stacks.apply(piles, 0, step);
      const cardsLeft = step === DEAL ? node.cardsLeft : node.cardsLeft - 1;
      children.push(this.intern(piles, classId, cardsLeft, { parent: node, step }));
    };
    for (let pile = 0; pile < 8; pile++) {
      const rank = stacks.top[node.piles[pile]];
      if (!classes.wants(node.classId, rank)) continue;
      for (let at = classes.afterPlay(node.classId, rank); classes.listed(at); at++)
        add(pile, classes.listed(at));
    }
    const hasDeal = dealSource(node.piles, 0) !== NO_SOURCE;
    if (hasDeal && classes.allowsDeal(node.classId, stacks.topRanks(node.piles, 0))) add(DEAL, node.classId);
    node.children = children;
    return children;
  }

  /** Whether some line from a node plays so many cards. */
  allowsPlays(start: Node, plays: number): boolean {
    const seen = new Set<Node>();
    const goesOn = (node: Node): boolean => {
      if (start.cardsLeft - node.cardsLeft >= plays) return true;
      if (seen.has(node)) return false;
      seen.add(node);
      return this.childrenOf(node).some(goesOn);
    };
    return goesOn(start);
  }

  /** Visits what follows a node, nearest first, until it meets a known win, runs out, or has seen `limit` nodes. */
  explore(start: Node, limit: number): Stall | 'wins' | 'open' {
    const seen = new Set([start]);
    let fewestLeft = start.cardsLeft;
    for (const node of seen) {
      if (node.knownToWin) return 'wins';
      if (seen.size > limit) return 'open';
      fewestLeft = Math.min(fewestLeft, node.cardsLeft);
      for (const child of this.childrenOf(node)) seen.add(child);
    }
    return { nodes: seen.size, mostPlays: start.cardsLeft - fewestLeft };
  }

  /** All that follows a node, if that is at most `limit` nodes and no win. */
  stallAfter(start: Node, limit: number): Stall | undefined {
    const explored = this.explore(start, limit);
    return typeof explored === 'object' ? explored : undefined;
  }

  /** Notes that each position along the start of a winning line can be won. */
  markWinning(start: Position, line: readonly Move[]): void {
    let position = start;
    this.nodeOf(position).knownToWin = true;
    for (const move of line) {
      position = applyMove(position, move);
      if (!isTransfer(move)) this.nodeOf(position).knownToWin = true;
    }
  }

  private intern(piles: Int32Array, classId: number, cardsLeft: number, origin: Node['origin']): Node {
    const key = `${classId} ${piles.join()}`;
    let node = this.nodes.get(key);
    if (!node) {
      node = { piles, classId, cardsLeft, origin, knownToWin: cardsLeft === 0 };
      this.nodes.set(key, node);
    }
    return node;
  }
}
