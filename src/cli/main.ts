import { closeSync, openSync, readSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { cardCode } from '../engine/cards';
import { dealSource } from '../engine/deal';
import { LAST_GAME_NUMBER, numberedLayout, parseGameNumber } from '../engine/layout';
import { legalMoves } from '../engine/moves';
import type { Position } from '../engine/position';
import { statusOf } from '../engine/status';
import { decodeRecord } from '../record/decode';
import { readRecord } from '../record/read';
import { MAX_RECORD_BYTES, writeRecord } from '../record/record';
import { solve } from '../solver/solve';
import { messageOf } from '../text/language';

const USAGE = `Usage:
  cli.js layout N               the record of game number N
  cli.js replay FILE…           the position after each record's moves
  cli.js solve [--ms N] FILE…   the verdict on each position, within N ms (1000 unless given)`;

/** Reads one byte past the limit and no more, so that a huge file or an endless pipe is refused at once. */
function readStart(file: string): Uint8Array {
  const bytes = new Uint8Array(MAX_RECORD_BYTES + 1);
  const handle = openSync(file, 'r');
  try {
    let filled = 0;
    for (
      let read;
      filled < bytes.length && (read = readSync(handle, bytes, filled, bytes.length - filled, null));
    )
      filled += read;
    return bytes.subarray(0, filled);
  } finally {
    closeSync(handle);
  }
}

function forEachFile(files: string[], report: (position: Position) => object): void {
  if (files.length === 0) throw new Error('Name at least one file.');
  for (const file of files) {
    try {
      console.log(JSON.stringify(report(readRecord(decodeRecord(readStart(file))).position)));
    } catch (error) {
      console.log(JSON.stringify({ error: messageOf(error), file }));
      console.error(`${file}: ${messageOf(error)}`);
      process.exitCode = 1;
    }
  }
}

function describe(position: Position): object {
  const source = dealSource(position);
  return {
    piles: position.piles.map((pile) => pile.map(cardCode)),
    columns: position.columns.map((column) => column.map(cardCode)),
    nextDeal: source === undefined ? null : source + 1,
    legal: legalMoves(position),
    status: statusOf(position),
  };
}

function judge(position: Position, budgetMs: number): object {
  const began = performance.now();
  const { verdict, moves, searched } = solve(position, budgetMs);
  return {
    verdict,
    ...(verdict === 'winnable' && { moves }),
    ms: Math.round((performance.now() - began) * 10) / 10,
    searched,
  };
}

function main(): void {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { ms: { type: 'string', default: '1000' }, help: { type: 'boolean', short: 'h' } },
  });
  const [command, ...operands] = positionals;
  if (values.help) {
    console.log(USAGE);
  } else if (command === 'layout') {
    const number = operands.length === 1 ? parseGameNumber(operands[0]) : undefined;
    if (!number) throw new Error(`A game number is a whole number from 1 to ${LAST_GAME_NUMBER}.`);
    process.stdout.write(writeRecord({ layout: numberedLayout(number), moves: [], number }));
  } else if (command === 'replay') {
    forEachFile(operands, describe);
  } else if (command === 'solve') {
    if (!/^\d+(\.\d+)?$/.test(values.ms))
      throw new Error(`--ms takes a number of milliseconds, not "${values.ms}".`);
    forEachFile(operands, (position) => judge(position, Number(values.ms)));
  } else {
    throw new Error(command ? `There is no command "${command}".` : 'Name a command.');
  }
}

try {
  main();
} catch (error) {
  console.error(`${messageOf(error)}\n${USAGE}`);
  process.exitCode = 1;
}
