import { scramble } from '../engine/random';
import { TransferWalk, doubled } from '../engine/walk';
import type { Bias } from './bias';
import { Candidates, FROM_NODE, FROM_PILE, NEW_LENGTHS, NEW_TRANSFERS, PILE_SIZES } from './candidates';
import { Features } from './features';
import type { Network } from './network';
import {
  DEAL,
  LAST_DEAL_USED,
  NO_SOURCE,
  STATE_SIZE,
  copyState,
  dealSource,
  hashOfField,
  hashOfState,
  isCleared,
} from './piles';
import type { PackedPosition, SearchContext, SearchStep } from './problem';
import { NONE, Slots } from './slots';
import type { Tables } from './tables';
import type { KnownWin } from './wins';

export interface BeamOptions {
  /** Positions kept after each play. */
  width: number;
  /** The same for the last plays, where positions are cheap and most beams die. */
  endgameWidth: number;
  /** How many positions to spend on proving an endgame lost, when the last deal goes. */
  look: number;
  /** How many slots each card is tried in: those that leave the columns most even. */
  slots: number;
  /** Arrangements of each transfer class that are looked at. */
  reach: number;
  /** Added to the evaluation, so that two runs differ. */
  bias?: Bias;
  /** What each transfer on the way to a position costs it, in log-odds. With a cost, known wins are not joined. */
  transferCost: number;
  /** On the search's clock. */
  deadline: number;
}

/* A node is a pile state followed by these fields. */
export const LENGTHS = STATE_SIZE;
const PARENT = STATE_SIZE + 1;
const PILE_OR_DEAL = STATE_SIZE + 2;
/** The transfers made on the way to it. They are counted only when they have a cost. */
const TRANSFERS = STATE_SIZE + 3;
const NODE_SIZE = STATE_SIZE + 4;

/** The beam takes its endgame width once no more than this many cards are left. */
const ENDGAME_CARDS = 40;
/** The network rates positions for greedy play. A wide beam makes better use of a deal kept in hand. */
const DEAL_IN_HAND = 0.3;
const WIDE = 5;

/**
 * Beam search, one play to a level, steered by the network. It drops positions freely,
 * so it can find a win but never proves a loss.
 */
export class Beam {
  nodes = new Int32Array(NODE_SIZE * 256);
  readonly features: Features;
  private nodeCount = 0;
  private deepest = 0;
  private readonly walk: TransferWalk;
  private readonly candidates = new Candidates();
  /** A lossy set of hashes. A clash only drops or repeats a position. */
  private seen = new Int32Array(0);
  private seenMask = 0;
  private salt = 0;
  private readonly slots = new Slots();
  private readonly context: SearchContext;
  /** The known win that the last run ended in, if it did not clear the piles itself. */
  private joined?: KnownWin;

  constructor(
    private readonly tables: Tables,
    private readonly network: Network,
  ) {
    this.context = tables.context;
    this.walk = new TransferWalk(this.context.rules);
    this.features = new Features(this.context);
  }

  /** Gives the win if it finds one. Either way, `steps` then gives the longest line that it found. */
  run(start: PackedPosition, options: BeamOptions): KnownWin | undefined {
    const isWon = this.search(start, options);
    return isWon ? this.tables.wins.add(start, this.steps(), this.joined) : undefined;
  }

  /** The offsets in `nodes` of the longest line's positions, the start left out. */
  path(): number[] {
    const path = [];
    for (let node = this.deepest; node > 0; node = this.nodes[node + PARENT]) path.push(node);
    return path.reverse();
  }

  steps(): SearchStep[] {
    return this.path().map((node) => ({
      pileOrDeal: this.nodes[node + PILE_OR_DEAL],
      lengths: this.nodes[node + LENGTHS],
    }));
  }

  private search(start: PackedPosition, options: BeamOptions): boolean {
    const { clock, stacks } = this.context;
    this.reset(start, options);
    if (this.isWon(0, options)) return true;
    this.expand(0, options);
    for (let cardsLeft = stacks.cardsLeft(start.piles, 0) - 1; this.candidates.count; cardsLeft--) {
      const width = cardsLeft > ENDGAME_CARDS ? options.width : options.endgameWidth;
      const { fields, order } = this.candidates.take(width);
      let kept = 0;
      for (let place = 0; place < order.length && kept < width; place++) {
        if ((place & 31) === 31 && clock.now() > options.deadline) return false;
        const at = order[place] | 0;
        const node = this.addNode(fields[at + FROM_NODE], fields[at + FROM_PILE], fields[at + NEW_LENGTHS]);
        this.nodes[node + TRANSFERS] = fields[at + NEW_TRANSFERS];
        const isWon = this.isWon(node, options);
        if (place === 0 || isWon) this.deepest = node;
        if (isWon) return true;
        // Dead ends and repeats take no place in the beam.
        if (this.expand(node, options)) {
          kept++;
          options.bias?.visit(cardsLeft, fields[at + PILE_SIZES], 1 / width);
        } else if (place > 0) {
          this.nodeCount = node / NODE_SIZE;
        }
      }
      if (clock.now() > options.deadline) break;
    }
    return false;
  }

  private isWon(node: number, { transferCost }: BeamOptions): boolean {
    const { wins } = this.tables;
    this.joined =
      wins.isEmpty || transferCost ? undefined : wins.find(this.nodes, node, this.nodes[node + LENGTHS]);
    return this.joined !== undefined || isCleared(this.nodes, node);
  }

  private reset(start: PackedPosition, { width, reach }: BeamOptions): void {
    const slots = 2 ** Math.min(21, Math.ceil(Math.log2(width * (reach + 16) * 8)));
    if (this.seen.length < slots) this.seen = new Int32Array(slots);
    this.seenMask = slots - 1;
    this.salt = scramble(this.salt + 1);
    this.candidates.count = 0;
    this.deepest = 0;
    this.nodeCount = 1;
    copyState(start.piles, 0, this.nodes, 0);
    this.nodes[LENGTHS] = start.lengths;
    this.nodes[PARENT] = NONE;
    this.nodes[TRANSFERS] = 0;
  }

  private addNode(parent: number, pileOrDeal: number, lengths: number): number {
    const node = this.nodeCount * NODE_SIZE;
    this.nodeCount++;
    if (node === this.nodes.length) this.nodes = doubled(this.nodes);
    copyState(this.nodes, parent, this.nodes, node);
    this.context.stacks.apply(this.nodes, node, pileOrDeal);
    this.nodes[node + LENGTHS] = lengths;
    this.nodes[node + PARENT] = parent;
    this.nodes[node + PILE_OR_DEAL] = pileOrDeal;
    return node;
  }

  /** Offers every play from a node's class, and from the deals open to it. False if there is none that is new. */
  private expand(node: number, options: BeamOptions): boolean {
    const { walk, context } = this;
    const lengths = this.nodes[node + LENGTHS];
    const piles = ~this.pileHash(node);
    if (!this.isNew(piles, lengths)) return false;
    walk.begin(lengths);
    walk.reaches(options.reach);
    context.clock.visited += walk.count;
    // Mark the whole class, or the beam fills with one position's rearrangements.
    for (let member = 1; member < walk.count; member++) this.isNew(piles, walk.members[member]);

    const before = this.candidates.count;
    let current = node;
    while (!this.entersLostEndgame(current, options.look)) {
      const tops = context.stacks.topRanks(this.nodes, current);
      this.slots.choose(walk, tops, options.transferCost > 0);
      const { idleMember } = this.slots;
      this.offerPlays(current, options);
      if (idleMember === NONE || dealSource(this.nodes, current) === NO_SOURCE) break;
      const transfers = this.nodes[current + TRANSFERS] + walk.distanceTo(idleMember);
      current = this.addNode(current, DEAL, lengths);
      this.nodes[current + TRANSFERS] = transfers;
    }
    return this.candidates.count > before;
  }

  private entersLostEndgame(node: number, look: number): boolean {
    const parent = this.nodes[node + PARENT];
    const lastDealWent =
      parent !== NONE &&
      dealSource(this.nodes, node) === NO_SOURCE &&
      dealSource(this.nodes, parent) !== NO_SOURCE;
    return lastDealWent && look > 0 && this.tables.endgames.isLost(this.nodes, node, look);
  }

  private offerPlays(node: number, { width, slots, bias, transferCost }: BeamOptions): void {
    const { features, nodes } = this;
    const { stacks, clock } = this.context;
    const hash = this.pileHash(node);
    const dealsInHand = Math.sign(nodes[node]) - nodes[node + LAST_DEAL_USED];
    const dealBonus = width < WIDE ? 0 : DEAL_IN_HAND * dealsInHand;
    const cardsLeft = stacks.cardsLeft(nodes, node) - 1;
    features.setPiles(nodes, node);
    const sizesBefore = features.packedSizes();
    for (let pile = 0; pile < 8; pile++) {
      const id = nodes[node + pile];
      if (!id) continue;
      const piles = hash ^ hashOfField(id, pile) ^ hashOfField(stacks.below[id], pile);
      const sizes = (sizesBefore - (1 << (4 * pile))) | 0;
      let isOrdered = false;
      let slot = NONE;
      features.resize(pile, -1);
      for (let tried = 0; tried < slots; tried++) {
        slot = this.slots.next(stacks.top[id], slot);
        if (slot === NONE) break;
        const lengths = this.slots.lengths[slot];
        if (!this.isNew(piles, lengths)) continue;
        if (!isOrdered) features.orderCards();
        isOrdered = true;
        features.describe(lengths);
        const transfers = nodes[node + TRANSFERS] + this.slots.transfers[slot];
        const adjustment = dealBonus - transferCost * transfers + (bias ? bias.scoreOf(cardsLeft, sizes) : 0);
        const score = this.network.evaluate(features) + adjustment;
        this.candidates.add(node, pile, lengths, sizes, transfers, score);
        clock.rated++;
      }
      features.resize(pile, 1);
    }
  }

  private pileHash(node: number): number {
    return this.salt ^ hashOfState(this.nodes, node);
  }

  private isNew(piles: number, lengths: number): boolean {
    const hash = scramble(piles ^ Math.imul(this.context.rules.canonical(lengths), 0x9e3779b1));
    const slot = hash & this.seenMask;
    if (this.seen[slot] === hash) return false;
    this.seen[slot] = hash;
    return true;
  }
}
