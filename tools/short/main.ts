// Lengthens the catalogue of short games to the number given, or 3,000. See docs/short-games.md.
import { writeFileSync } from 'node:fs';
import shipped from '../../src/game/short-draws.json';
import { processorMs } from '../measure';
import { faultOf } from './briefs';

const wanted = Number(process.argv[2] ?? 3000);
const draws: number[] = [...shipped];

for (let number = draws.length + 1; number <= wanted; number++) {
  let draw = 0;
  while (faultOf(number, draw)) draw++;
  draws.push(draw);
  if (number % 30 !== 0 && number !== wanted) continue;
  writeFileSync('src/game/short-draws.json', `${JSON.stringify(draws)}\n`);
  console.log(`${number} games after ${Math.round(processorMs() / 1000)} s`);
}
