import { factsOf } from '../../engine/facts';
import { isWon } from '../../engine/status';
import type { SolvedLevels } from '../../progress/progress';
import type { Session } from '../../session/session';
import { cardsOfLine } from '../../view/game-scene';
import type { Scene } from '../../view/scene';
import { levelCaption } from './campaign-words';
import { idOf } from './level-saves';
import { solvedScene } from './level-result';
import { hasScore, transfersIn, type LevelState } from './level-state';
import { levelWords, scoreWords, titleOf } from './level-words';

/** Par is explained until so many levels have been solved with transfers. */
const SOLVES_TO_LEARN_PAR = 3;

const isNewToPar = ({ levels, levelDays }: SolvedLevels): boolean =>
  [...levels.values()].filter(({ transfers }) => transfers > 0).length + levelDays.size < SOLVES_TO_LEARN_PAR;

const captionOf = ({ level, line }: LevelState): string | undefined =>
  level.number ? levelCaption(level.number, transfersIn(line)) : undefined;

export function levelScene(session: Session, state: LevelState): Scene {
  const { level, line } = state;
  const isSolved = isWon(line.position);
  return {
    subject: `level ${idOf(level)}`,
    title: titleOf(level, session.today),
    standing: hasScore(state) ? scoreWords(transfersIn(line), level.par) : undefined,
    ...cardsOfLine(line),
    hidesTransfers: level.chapter === 1,
    // A level is worked out from its cards, and nothing marks the way.
    settings: { transferMarks: false, countYourself: false, squaredPiles: false },
    ...(isSolved ? solvedScene(session, state) : playingScene(session, state)),
  };
}

type Controls = Pick<Scene, 'buttons' | 'links' | 'notice' | 'panels' | 'badges'>;

function playingScene(session: Session, state: LevelState): Controls {
  const { level, line, isShown, solved, wasSolved, controls } = state;
  const isStuck = factsOf(line.position).status === 'stuck';
  const par = hasScore(state) && isNewToPar(solved) ? levelWords.par() : undefined;
  const text = isStuck ? levelWords.stuck() : (captionOf(state) ?? par);
  const { buttons, links } = controls(level.deals, { urgesUndo: isStuck });
  const share = level.date && wasSolved ? [session.button('shareResult')] : [];
  return {
    notice: text ? { text, tone: 'plain' } : undefined,
    badges: isShown ? [{ text: levelWords.noStar(), tone: 'plain' }] : [],
    buttons,
    links: [...links, ...share],
  };
}
