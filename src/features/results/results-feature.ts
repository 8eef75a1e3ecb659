import { GLANCE_MS } from '../../analysis/analysis';
import type { Move } from '../../engine/notation';
import type { Change } from '../../game/controller';
import { dailyWords } from '../../game/choosing-words';
import { isDate } from '../../game/dates';
import { isFinished, movesMade, timelineOf, withLine, type Game } from '../../game/game';
import { winningMoves } from '../../game/line-facts';
import { fullTitle } from '../../game/titles';
import { pathOf, stepsOf } from '../../game/tree';
import type { Progress } from '../../progress/progress';
import type { Review } from '../../proofs/proved';
import type { TodayView } from '../../protocol/home-view';
import type { Feature, GameScenePart } from '../../session/activity';
import type { Session } from '../../session/session';
import { joinSentences, quoted, sentence } from '../../text/language';
import { Refused } from '../../text/refused';
import type { Button, Scene } from '../../view/scene';
import { Findings, type ProvedLoss } from './findings';
import { GameResults, isOver } from './game-results';
import { ProgressPages, type PageSources } from './progress-pages';
import { headingOf, resultView, sharedText, type GameResult } from './result-view';
import { resultLabels, resultWords } from './result-words';

export interface ResultsDeps extends PageSources {
  readonly progress: Progress;
  /** Hears of the losing move of a game that is stuck or has been left. */
  readonly onLoss: (
    game: Game,
    moves: readonly Move[],
    found: Pick<Review, 'losingMove' | 'better' | 'reason'>,
  ) => void;
}

export interface ResultsFeature extends Feature {
  readonly addToGame: GameScenePart;
  readonly today: () => Promise<TodayView>;
  /** Whether any level has been solved, game begun or puzzle tried, on any machine. */
  readonly hasPlayed: () => Promise<boolean>;
  /** Notes for the statistics what has been proved of one of a game's lines. */
  readonly noteProved: (game: Game, moves: readonly Move[], found: ProvedLoss) => void;
}

/** The result of a game, what each game teaches the statistics, and the pages that show them. */
export function resultsFeature(session: Session, deps: ResultsDeps): ResultsFeature {
  const { games, analysis } = session;
  const { progress } = deps;
  const findings = new Findings(session, progress);
  const pages = new ProgressPages(session, progress, deps);
  const results = new GameResults(session, { review, achieved: () => afterSaving(() => progress.read()) });
  const closing = new AbortController();
  /** The game that the player last moved in. Looking at others does not change it. */
  let lastPlayed: Game | undefined;

  /** A change is told before it is saved, and its result is saved with it. */
  async function afterSaving<T>(read: () => Promise<T>): Promise<T> {
    await games.sync();
    return read();
  }

  async function review(game: Game, moves: readonly Move[], signal: AbortSignal): Promise<Review> {
    // The losing move is reported first, and is worth noting even if the rest is never waited for.
    const onProgress = (found: Review): void => findings.noteProved(game, moves, found);
    const { review: found } = await analysis.review(
      { layout: game.layout, given: game.given, moves },
      { signal, onProgress },
    );
    onProgress(found);
    if (found.losingMove !== null) deps.onLoss(game, moves, found);
    return found;
  }

  function onGameChange({ cause, game, before }: Change): void {
    results.abortUnlessAbout(game);
    if (cause === 'move' || !before || game.id === lastPlayed?.id) notePlayed(game);
    // This layout may have been proved unwinnable in an earlier game, so that no search will say so again.
    if (cause === 'new') noteIfUnwinnable();
    if (cause !== 'sync' && before?.id === game.id) noteIfPlayedOn(before, game);
    // With no board there is no result to show, but a loss has a mistake to count.
    const isStuck = cause === 'move' && isOver(game) && !isFinished(game);
    if (isStuck && !game.win) session.inBackground(results.inquire(game));
    else inquireIfSeen();
  }

  /** A first move and a win go into the summary at once, since an uninstall gives no warning. */
  function noteIfPlayedOn(before: Game, game: Game): void {
    if (before.win || game.kind === 'imported' || !(game.win ?? game.stepsPlayed > before.stepsPlayed))
      return;
    session.inBackground(afterSaving(() => progress.notePlayed(game)));
  }

  function inquireIfSeen(): void {
    const game = games.current;
    const isSeen = session.showsCards && session.activity === session.main;
    if (!isSeen || !game || !isOver(game)) return;
    if (isFinished(game) || !game.win) session.inBackground(results.inquire(game));
  }

  function notePlayed(game: Game): void {
    const left = lastPlayed;
    lastPlayed = game;
    if (left && left.id !== game.id && session.attention.visible) session.inBackground(seekMistake(left));
  }

  /** Many lost games are left before they are stuck. Only a deal that is known to be winnable is worth the search. */
  async function seekMistake(game: Game): Promise<void> {
    if (game.win || game.cursor === 0 || game.kind === 'shuffle' || game.kind === 'imported') return;
    const { signal } = closing;
    const verdict = await analysis.verdictAt(game, game.cursor, { signal, background: true }, GLANCE_MS);
    if (verdict === 'lost') await review(game, movesMade(game), signal);
  }

  function noteIfUnwinnable(): void {
    const game = games.current;
    if (game && analysis.verdicts.about(timelineOf(game)[0]).verdict === 'lost')
      findings.noteUnwinnable(game);
  }

  async function shareResult(): Promise<string> {
    const game = await games.refresh();
    if (!game.win && !isOver(game)) throw new Refused(resultWords.noResult());
    const text = sharedText(await results.inquire(game), fullTitle(game, session.timeZone));
    session.editor.copy(text, resultWords);
    return text;
  }

  async function showResult(date?: string): Promise<void> {
    // The day's game on the table need not be the one that was won.
    const kept = date === undefined ? undefined : await afterSaving(() => session.store.find({ date }));
    if (kept?.win) await games.replace('resume', (current) => (current?.id === kept.id ? current : kept));
    await (date === undefined || kept?.win ? session.backToGame() : session.request('dailyGame', date));
    const game = await games.update('jump', atItsWin);
    if (!isFinished(game)) session.presenter.reply({ text: resultWords.notHere(), tone: 'plain' });
  }

  async function resetStatistics(): Promise<void> {
    await afterSaving(() => progress.reset());
    // The result on the table may speak of a streak.
    results.abort();
    inquireIfSeen();
    await pages.showStatistics();
  }

  function addToGame(scene: Scene, game: Game): Scene {
    if (isFinished(game)) return wonScene(session, scene, results.resultOf(game));
    if (!winningMoves(game)) return scene;
    const link: Button = { id: 'showResult', label: resultLabels.result(), press: () => showResult() };
    return { ...scene, links: [link, ...(scene.links ?? [])] };
  }

  return {
    addToGame,
    today: () => pages.today(),
    hasPlayed: () => pages.hasPlayed(),
    noteProved: (game, moves, found) => findings.noteProved(game, moves, found),
    actions: {
      shareResult: { label: resultLabels.copy, slow: true, run: shareResult },
      showResult: { read: readDate, run: showResult },
      statistics: { movesFocus: true, run: () => pages.showStatistics() },
      resetStatistics: { run: resetStatistics },
      calendar: { movesFocus: true, run: () => pages.showCalendar() },
      progress: { run: () => pages.levelsAndPuzzles() },
    },
    onGameChange,
    onSearched: noteIfUnwinnable,
    onAttentionChange() {
      pages.onAttentionChange();
      inquireIfSeen();
    },
    onStoreChange: () => progress.writeBack(),
    dispose() {
      pages.dispose();
      closing.abort();
      results.abort();
    },
  };
}

function readDate(given: unknown): string | undefined {
  if (given === undefined || isDate(given)) return given;
  throw new Refused(dailyWords.notADate(quoted(typeof given === 'string' ? given : JSON.stringify(given))));
}

/** The game at the end of its winning line. No move is lost, and nothing counts again. */
function atItsWin(game: Game): Game | undefined {
  const moves = winningMoves(game);
  if (!moves || isFinished(game)) return undefined;
  const steps = stepsOf(pathOf(game.tree, moves));
  return { ...withLine(game, steps, steps.length), replaced: undefined };
}

function wonScene(session: Session, scene: Scene, result: GameResult): Scene {
  const { game, context } = result;
  const page = game.date ? 'calendar' : 'statistics';
  const links: Button[] = [{ id: page, label: resultLabels[page](), press: () => session.dispatch(page) }];
  // The next grade comes last, since it arrives after the others and must not shift them under the pointer.
  const grade = context?.nextGrade;
  if (grade) {
    const press = (): Promise<void> => session.dispatch('chooseDifficulty', grade);
    links.push({ id: 'nextGrade', label: resultLabels.grade(grade), press });
  }
  // With no board, the notice has to speak for the result.
  const heading = session.attention.visible || !game.win ? undefined : sentence(headingOf(game));
  return {
    ...scene,
    notice: scene.notice && { ...scene.notice, text: joinSentences(scene.notice.text, heading) },
    panels: { ...scene.panels, result: resultView(result) },
    buttons: [
      session.button('newGame', { filled: true }),
      session.button('review'),
      session.button('shareResult'),
    ],
    links,
  };
}
