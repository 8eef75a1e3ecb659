import type { Advisor } from '../../contracts/advisor';
import type { Position } from '../../engine/position';
import { firstChoice } from '../../proofs/choices';
import { answerToIdea } from '../../proofs/idea';
import type { JudgedChoice } from '../../proofs/proved';
import { hintAt } from './insight';
import type { Level } from './level';
import { bestLine, judgedChoicesAt, transfersLeft } from './level-search';

/** What Help says of a level. Every answer is exact and comes at once, and it serves par while par can be reached. */
export function levelAnswers(
  level: Level,
  transfersMade: () => number,
): Pick<Advisor, 'advise' | 'choices' | 'wholeLine' | 'opening' | 'servesPar'> {
  const servesPar = (position: Position): boolean => transfersMade() + transfersLeft(position) === level.par;
  const choicesAt = (position: Position): JudgedChoice[] =>
    judgedChoicesAt(position, servesPar(position) ? transfersLeft(position) : Infinity);

  return {
    advise(position) {
      const line = bestLine(position);
      const step = line && answerToIdea(position, choicesAt(position), firstChoice(line));
      return Promise.resolve(step ? { verdict: 'winnable', step } : { verdict: 'lost', step: [] });
    },
    choices: (position) => Promise.resolve(choicesAt(position)),
    wholeLine: (position) => Promise.resolve(bestLine(position)),
    opening: (position) => hintAt(level, position),
    servesPar,
  };
}
