import { applyStep } from '../../engine/moves';
import type { Move } from '../../engine/notation';
import type { Position } from '../../engine/position';
import { chip } from '../../text/chips';
import { hints, sentences } from './insight-words';
import keyMoves from './key-moves.json';
import { startOf, type Level } from './level';
import { canBeLost, isSolvable } from './level-search';

/** The one thing to realise in a level of the second book. */
export interface Insight {
  readonly hint: string;
  readonly sentence: string;
  /** A solution at par begins with these moves, and goes on with those that show the idea. */
  readonly lead: readonly Move[];
  readonly key: readonly Move[];
}

const RANKS = 'A 2 3 4 5 6 7 8 9 10 J Q'.split(' ');

const withChips = (text: string): string =>
  text.replace(/\[(\w+)\]/g, (_, rank: string) => chip(RANKS.indexOf(rank) + 1));

export function insightOf({ number }: Level): Insight | undefined {
  const index = Object.keys(keyMoves).indexOf(String(number));
  if (index < 0) return undefined;
  const line = Object.values(keyMoves)[index];
  const [lead, key] = line.split('|').map((moves) => moves.split(' ').filter(Boolean) as Move[]);
  return { hint: withChips(hints()[index]), sentence: withChips(sentences()[index]), lead, key };
}

/** The level's hint, while its idea is still ahead: the key moves have a card left to play, and a mistake is still possible. */
export function hintAt(level: Level, position: Position): string | undefined {
  const insight = insightOf(level);
  if (!insight || !isSolvable(position) || !canBeLost(position)) return undefined;
  const idsOf = ({ piles }: Position): number[] => piles.flat().map(({ id }) => id);
  const before = applyStep(startOf(level), insight.lead);
  const left = idsOf(applyStep(before, insight.key));
  const isAhead = idsOf(before).some((id) => !left.includes(id) && idsOf(position).includes(id));
  return isAhead ? insight.hint : undefined;
}
