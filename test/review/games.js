import * as v from 'valibot';
import { numberedLayout } from '../../src/engine/layout';
import { replay } from '../../src/engine/moves';
import { setUp } from '../../src/engine/position';
import { readRecord } from '../../src/record/read';
import { writeRecord } from '../../src/record/record';
import { runJob } from '../../src/worker/jobs';
import { fixture } from '../support/games';
import { inlineSolver } from '../support/windows';

export const losses = JSON.parse(fixture('losses.json')).map((loss) => ({
  ...loss,
  ...readRecord(loss.record),
}));

/** Stuck after 93 moves. Move 85, 2d, covers an 8 and cuts off piles 5 and 6. Its whole review is quick. */
export const lost = losses[19];

export const upTo = ({ layout, moves }, count) => writeRecord({ layout, moves: moves.slice(0, count) });

export const numbered = (number, moves) => ({
  number,
  layout: numberedLayout(number),
  moves: moves.split(' '),
});

/** It can be won, and the series that frees pile 2 loses it. */
export const beforeLosingSeries = {
  ...numbered(
    19,
    '3c 5d 5f 4f 3g 3h df 7f 5d 6h 6b 6f 5e fd 5d ed 8d 7d 7e deal 7d fd 6f 5e 3e 1h 8e 5e deal 4h 5c he 3h 5e ' +
      'cd cd 6d 6b deal 2g 2f 2c 2h bh 2b fa ca 2a 4h dh fh 4f dc dc 4c',
  ),
  series: ['ah', 'ab', '2b'],
};

/** Its last move is the one that loses. */
export const losingDeal = numbered(128, '2f 3d 3f 4e 7a 8e deal');

export const positionAfter = (count) => replay(setUp(lost.layout), lost.moves.slice(0, count)).position;

export const ownPuzzles = (session) => session.store.journal('mistakes', v.unknown()).entries();

const answers = new Map();

/** The real worker's answer, worked out once for all the tests. */
export const answerTo = (name) => (input) => {
  const key = JSON.stringify([name, { ...input, known: undefined }]);
  if (!answers.has(key)) runJob({ name, input }, ({ result }) => answers.set(key, result));
  return structuredClone(answers.get(key));
};

/** `others` stand in for any job. */
export const quickSolver = (others) =>
  inlineSolver(answerTo('solve'), {
    review: answerTo('review'),
    explain: answerTo('explain'),
    judgeChoices: answerTo('judgeChoices'),
    ...others,
  });

/** A worker whose reports the test sends itself. */
export function manualSolver() {
  const solver = { jobs: [], stopped: 0 };
  solver.startThread = async (onReport) => {
    solver.report = onReport;
    return { send: (job) => solver.jobs.push(job), stop: () => solver.stopped++ };
  };
  return solver;
}
