import { GLANCE_MS } from '../../analysis/analysis';
import { throwIfCancelled } from '../../analysis/job-queue';
import { applyStep, movesMade, positionOf, timelineOf, withCursor, type Game } from '../../game/game';
import { outlookWords } from '../../text/hints';
import { t } from '../../text/language';
import { moveWords } from '../../text/moves';
import { pointerTo } from '../../view/pointer';
import type { Feature } from '../feature';
import type { Question } from '../questions';
import type { Session } from '../session';
import { outlookNotice, unfinishedGameFor } from './hints';

export function reviewFeature(session: Session): Feature {
  const run = (): Promise<void> => session.questions.ask((question) => backToWinnable(session, question));
  return { actions: { backToWinnable: { needsGame: true, slow: true, run } } };
}

async function backToWinnable(session: Session, question: Question): Promise<void> {
  const { analysis } = session;
  const game = await unfinishedGameFor(session, question);
  if ((await analysis.verdictAt(game, game.cursor, question, GLANCE_MS)) === 'winnable') {
    return question.answer(outlookNotice(session, game));
  }
  const first = await analysis.verdictAt(game, 0, question);
  if (first !== 'winnable') {
    const text =
      first === 'lost' ? outlookWords('never') : t('No position of this game is known to be winnable.');
    return question.answer({ text, tone: 'bad' });
  }
  let good = 0;
  let beyond = game.cursor;
  while (beyond - good > 1) {
    const middle = (good + beyond) >> 1;
    if ((await analysis.verdictAt(game, middle, question, GLANCE_MS)) === 'winnable') good = middle;
    else beyond = middle;
  }
  const blamed = (await analysis.verdictAt(game, beyond, question)) === 'lost';
  const rewound = await session.games.update('jump', (newest): Game => {
    throwIfCancelled(question.signal);
    question.position = timelineOf(game)[good];
    return withCursor(newest, good);
  });
  if (!blamed) {
    const text = t('This is the last position known to be winnable. Redo has the moves that followed.');
    return question.answer({ text, tone: 'plain' });
  }
  const step = rewound.steps[good];
  const position = positionOf(rewound);
  const move = moveWords(applyStep(position, step.slice(0, -1)), step[step.length - 1]);
  const number = movesMade(rewound).length + step.length;
  const text = t('You can win from here. What lost the game was move {0}: {1}.', number, move);
  question.answer({ text, tone: 'plain', marks: { pointer: pointerTo(position, step, 'blame') } });
}
