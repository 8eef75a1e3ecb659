// What each piece of advice gains the modelled player. See docs/figures.md.
import { parseArgs } from 'node:util';
import type { Habits } from '../grade/habits';
import { percent } from '../measure';
import { ADVICE } from './advice';
import { outcomesOf, pairedGain, shareWon } from './gain';

const { values } = parseArgs({
  options: {
    first: { type: 'string', default: '3000001' },
    games: { type: 'string', default: '5000' },
  },
});
const numbers = Array.from({ length: Number(values.games) }, (_, index) => Number(values.first) + index);

/** Most rows have the usual player on one side, whose games need playing only once. */
const played = new Map<string, boolean[]>();

function outcomesWith(habits: Partial<Habits>): boolean[] {
  const key = JSON.stringify(habits);
  const outcomes = played.get(key) ?? outcomesOf(habits, numbers);
  played.set(key, outcomes);
  return outcomes;
}

const points = (share: number): string => (100 * share).toFixed(1);

console.log(`Games ${numbers[0]} to ${numbers.at(-1)}.\n`);
console.log('| advice | won without | won with | gain, in points |');
console.log('|---|---|---|---|');
for (const { name, ignoring, following } of ADVICE) {
  const before = outcomesWith(ignoring);
  const after = outcomesWith(following);
  const { gain, margin } = pairedGain(before, after);
  const shares = `${percent(shareWon(before))} | ${percent(shareWon(after))}`;
  console.log(`| ${name} | ${shares} | ${points(gain)} ± ${points(margin)} |`);
}
