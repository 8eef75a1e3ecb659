import { LAST_GAME_NUMBER, numberedLayout, parseGameNumber } from '../engine/layout';
import { writeRecord } from '../record/record';

export function printLayout(operands: readonly string[]): void {
  const number = operands.length === 1 ? parseGameNumber(operands[0]) : undefined;
  if (!number) throw new Error(`A game number is a whole number from 1 to ${LAST_GAME_NUMBER}.`);
  process.stdout.write(writeRecord({ layout: numberedLayout(number), moves: [], number }));
}
