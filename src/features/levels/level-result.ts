// What a solved level shows, and where it leads.
import type { ResultView } from '../../protocol/to-board';
import type { Session } from '../../session/session';
import { joinSentences } from '../../text/language';
import type { Button, Scene } from '../../view/scene';
import {
  LAST_LESSON,
  LOANS_CHAPTER,
  SECOND_BOOK_CHAPTER,
  firstOf,
  isChapterDone,
  nextLevel,
} from './campaign-path';
import { insightOf } from './insight';
import { LEVEL_COUNT, numberedLevel } from './level-catalogue';
import { earnsStar, hasScore, transfersIn, type LevelState } from './level-state';
import { levelLabels, levelWords } from './level-words';

interface WayOn {
  /** The first is the filled button, and the rest are links. */
  readonly ways: readonly Button[];
  /** Set at the end of a chapter. */
  readonly heading?: string;
  readonly remark?: string;
}

export function solvedScene(
  session: Session,
  state: LevelState,
): Pick<Scene, 'buttons' | 'links' | 'notice' | 'panels'> {
  const share = session.button('shareResult');
  const { ways, heading, remark }: WayOn = state.level.date ? { ways: [] } : wayOn(session, state);
  const [first, ...links] = [...ways, share];
  const hasStar = earnsStar(state);
  const result: ResultView = {
    heading: heading ?? (hasStar && hasScore(state) ? levelWords.atPar() : levelWords.solved()),
    mark: hasStar ? 'star' : 'tick',
    celebration: heading ? 'large' : 'small',
    remark: joinSentences(remark, hasStar ? undefined : wayToStar(state)) || undefined,
  };
  const text = insightOf(state.level)?.sentence;
  return {
    panels: { result },
    notice: text ? { text, tone: 'plain' } : undefined,
    buttons: [{ ...first, filled: true }, session.button('restart', { label: levelLabels.again() })],
    links,
  };
}

function wayToStar({ level: { par }, line }: LevelState): string {
  if (transfersIn(line) === par) return levelWords.shown();
  return par > 0 ? levelWords.fewer(par) : levelWords.noTransfers();
}

function wayOn(session: Session, { level, solved, wasSolved }: LevelState): WayOn {
  const [number, chapter] = [level.number!, level.chapter!];
  // Play Again is the way to this level's star, so the way on never leads back here.
  const levels = new Map(solved.levels).set(number, { transfers: level.par, star: true });
  const next = nextLevel(number, levels);
  const toLevel = (id: string, label: string, to: number): Button => ({
    id,
    label,
    press: () => session.dispatch('level', to),
  });
  const onward = next ? [toLevel('nextLevel', levelLabels.next(), next)] : [];
  const viaGame = [session.button('shortGame', { label: levelLabels.shortGame() }), ...onward];
  const nextChapter = next && numberedLevel(next).chapter!;
  if (wasSolved) return { ways: next ? onward : viaGame };
  if (!nextChapter || levels.size === LEVEL_COUNT)
    return { ways: viaGame, heading: levelWords.campaignDone(), remark: levelWords.readyForGame() };
  const heading = isChapterDone(chapter, levels) ? levelWords.chapterDone(chapter) : undefined;
  if (number === LEVEL_COUNT) return { ways: viaGame, heading };
  if (heading && chapter === LOANS_CHAPTER) {
    const remark = joinSentences(
      levelWords.readyForGame(),
      levelWords.secondBook(firstOf(SECOND_BOOK_CHAPTER)),
    );
    return { ways: viaGame, heading, remark };
  }
  if (heading) return { ways: onward, heading, remark: levelWords.nextChapter(nextChapter) };
  if (number !== LAST_LESSON || nextChapter === chapter || levels.has(number + 1)) return { ways: onward };
  const practice = toLevel('practice', levelLabels.next(), number + 1);
  return { ways: [{ ...onward[0], label: levelLabels.chapter(nextChapter) }, practice] };
}
