import { factsOf } from '../../engine/facts';
import type { Line } from '../../engine/line';
import { isTransfer } from '../../engine/notation';
import { isWon } from '../../engine/status';
import { isFinished } from '../../game/game';
import type { LinePlayer } from '../../player/line-player';
import type { ResultView } from '../../protocol/to-board';
import type { Session } from '../../session/session';
import { joinSentences } from '../../text/language';
import { cardsOfLine } from '../../view/game-scene';
import type { Button, Scene } from '../../view/scene';
import { levelCaption } from './campaign-words';
import type { Level } from './level';
import { LEVEL_COUNT, levelsOfChapter, numberedLevel } from './level-catalogue';
import { idOf, type LevelFacts } from './level-journal';
import { levelLabels, levelWords, scoreWords, titleOf } from './level-words';

/** All that a level's scene is drawn from. */
export interface LevelState {
  readonly level: Level;
  readonly line: Line;
  readonly isShown: boolean;
  /** The numbers of the other levels that are solved. */
  readonly othersSolved: ReadonlySet<number>;
  /** Whether it had been solved before it came on show. */
  readonly wasSolved: boolean;
  readonly controls: LinePlayer<LevelFacts>['controls'];
}

export const transfersIn = (line: Line): number => line.movesMade.filter(isTransfer).length;

export const earnsStar = ({
  level,
  line,
  isShown,
}: Pick<LevelState, 'level' | 'line' | 'isShown'>): boolean => transfersIn(line) === level.par && !isShown;

/** The first levels need no transfer, and speak of none until one is made. */
const hasScore = ({ level, line }: LevelState): boolean => level.par + transfersIn(line) > 0;

/** The first unsolved level after this number, going round to the start. */
export function unsolvedAfter(number: number, isSolved: (number: number) => boolean): number | undefined {
  const inTurn = Array.from({ length: LEVEL_COUNT }, (_, ahead) => ((number + ahead) % LEVEL_COUNT) + 1);
  return inTurn.find((each) => !isSolved(each));
}

export function levelScene(session: Session, state: LevelState): Scene {
  const { level, line } = state;
  const isSolved = isWon(line.position);
  return {
    subject: `level ${idOf(level)}`,
    title: titleOf(level),
    standing: hasScore(state) ? scoreWords(transfersIn(line), level.par) : undefined,
    ...cardsOfLine(line),
    // A level is worked out from its cards, and nothing marks the way.
    settings: { transferMarks: false, countYourself: false, squaredPiles: false },
    ...(isSolved ? solvedScene(session, state) : playingScene(session, state)),
  };
}

type Controls = Pick<Scene, 'buttons' | 'links' | 'notice' | 'panels' | 'badges'>;

function playingScene(session: Session, { level, line, isShown, wasSolved, controls }: LevelState): Controls {
  const isStuck = factsOf(line.position).status === 'stuck';
  const text = isStuck ? levelWords.stuck() : level.number && levelCaption(level.number, transfersIn(line));
  const { buttons, links } = controls(level.deals, { urgesUndo: isStuck });
  const share = level.date && wasSolved ? [session.button('shareResult')] : [];
  return {
    notice: text ? { text, tone: 'plain' } : undefined,
    badges: isShown ? [{ text: levelWords.noStar(), tone: 'plain' }] : [],
    buttons,
    links: [...links, ...share],
  };
}

function solvedScene(session: Session, state: LevelState): Controls {
  const { level, othersSolved, wasSolved } = state;
  const isSolved = (number: number): boolean => number === level.number || othersSolved.has(number);
  const next = unsolvedAfter(level.number ?? 0, isSolved);
  const endsChapter =
    level.chapter !== undefined &&
    !wasSolved &&
    levelsOfChapter(level.chapter).every(({ number }) => isSolved(number!));
  const hasStar = earnsStar(state);
  const milestone = endsChapter ? milestoneOf(level.chapter, next) : undefined;
  const solved = hasStar && hasScore(state) ? levelWords.atPar() : levelWords.solved();
  const result: ResultView = {
    heading: milestone?.heading ?? solved,
    mark: hasStar ? 'star' : 'tick',
    celebration: endsChapter ? 'large' : 'small',
    remark: joinSentences(milestone?.remark, hasStar ? undefined : wayToStar(state)) || undefined,
  };
  const again = session.button('restart', { label: levelLabels.again() });
  return { panels: { result }, buttons: [{ ...wayOn(session, level, next), filled: true }, again] };
}

function milestoneOf(chapter: number, next: number | undefined): Pick<ResultView, 'heading' | 'remark'> {
  if (next === undefined) return { heading: levelWords.campaignDone(), remark: levelWords.readyForGame() };
  return {
    heading: levelWords.chapterDone(chapter),
    remark: levelWords.nextChapter(numberedLevel(next).chapter!),
  };
}

function wayToStar({ level: { par }, line }: LevelState): string {
  if (transfersIn(line) === par) return levelWords.shown();
  return par > 0 ? levelWords.fewer(par) : levelWords.noTransfers();
}

function wayOn(session: Session, { date }: Level, next: number | undefined): Button {
  if (date) return session.button('shareResult');
  if (next)
    return { id: 'nextLevel', label: levelLabels.next(), press: () => session.dispatch('level', next) };
  return { id: 'fullGame', label: levelLabels.fullGame(), press: () => playFullGame(session) };
}

/** A game under way is never put aside for a new one. */
async function playFullGame(session: Session): Promise<void> {
  const game = await session.games.refresh();
  await session.dispatch(isFinished(game) ? 'newGame' : 'backToGame');
}
