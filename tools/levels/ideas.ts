// An idea is a rule that every solution keeps: some move is made only when something holds.
import { lengthAt } from '../../src/engine/lengths';
import { DEAL, type Board, type Edge, type State } from './graph';

export interface Idea {
  readonly kind: string;
  /** The moves that break the rule. */
  readonly avoided: ReadonlySet<Edge>;
}

interface Play {
  readonly state: State;
  readonly edge: Edge;
  /** The card played, or 0 for a deal. */
  readonly rank: number;
}

type Condition = readonly [kind: string, holds: (play: Play) => boolean];

const wins = ({ edge }: Play): boolean => edge.next.toGo < Infinity;

/** The plays that a rule can be about: those of one card, those onto one column, and the deals. */
function subjectsOf(states: readonly State[]): { subject: string; plays: Play[] }[] {
  const subjects = new Map<number, { subject: string; plays: Play[] }>();
  function add(subject: string, key: number, play: Play): void {
    if (!subjects.has(key)) subjects.set(key, { subject, plays: [] });
    subjects.get(key)!.plays.push(play);
  }
  for (const state of states) {
    for (const edge of state.plays) {
      const play = { state, edge, rank: edge.from === DEAL ? 0 : state.piles.ranks[edge.from][0] };
      add(play.rank ? 'card' : 'deal', 16 * play.rank + edge.from, play);
      if (play.rank) add('column', edge.to, play);
    }
  }
  return [...subjects.values()];
}

/** The strictest conditions that the winning plays might all meet. */
function conditionsFor({ columns, piles }: Board, subject: string, winning: readonly Play[]): Condition[] {
  const [{ edge: first, rank: played }] = winning;
  const onColumns = columns.flatMap(({ length }, column): Condition[] => {
    const lengthIn = ({ state }: Play): number => lengthAt(state.lengths, column);
    const least = Math.min(...winning.map(lengthIn));
    const most = Math.max(...winning.map(lengthIn));
    const short = most < length ? `after a dig of ${Math.min(3, length - most)}` : 'before a column grows';
    return [
      [short, (play) => lengthIn(play) <= most],
      ['after a column grows', (play) => lengthIn(play) >= least],
    ];
  });
  const onPiles = piles.flatMap((ranks, pile) =>
    ranks.flatMap((rank): Condition[] => {
      const other = subject === 'card' && rank === played ? 'its twin' : 'a card';
      return [
        [`after ${other}`, ({ state }) => !state.piles.ranks[pile].includes(rank)],
        [`before ${other}`, ({ state }) => state.piles.ranks[pile].includes(rank)],
      ];
    }),
  );
  return [
    ['has one place', ({ edge }) => edge.to === first.to],
    ['takes one rank', ({ rank }) => rank === played],
    ...onPiles,
    ...onColumns,
  ];
}

/** The rules that rule out at least one losing move. */
export function ideasOf(board: Board, states: readonly State[]): Idea[] {
  return subjectsOf(states).flatMap(({ subject, plays }) => {
    const winning = plays.filter(wins);
    const losing = plays.filter((play) => play.state.toGo < Infinity && !wins(play));
    if (winning.length === 0 || losing.length === 0) return [];
    return conditionsFor(board, subject, winning)
      .filter(([, holds]) => winning.every(holds) && !losing.every(holds))
      .map(([kind, holds]) => ({
        kind: `${subject} ${kind}`,
        avoided: new Set(losing.filter((play) => !holds(play)).map(({ edge }) => edge)),
      }));
  });
}
