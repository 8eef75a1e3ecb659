import { factsOf } from '../../engine/facts';
import { isFinished, positionOf, type Game } from '../../game/game';
import { refusals } from '../../game/game-words';
import type { Feature, GameScenePart } from '../../session/activity';
import type { Session } from '../../session/session';
import { Refused } from '../../text/refused';
import type { Button, Scene } from '../../view/scene';
import { Losses, type ReviewDeps } from './losses';
import { movesView } from './moves-view';
import type { ReviewActivity } from './review-activity';
import { reviewLabels, reviewRefusals } from './review-words';

export interface ReviewFeature extends Feature {
  readonly addToGame: GameScenePart;
}

/** To win a stuck game takes an undo, which is help already, and nothing changes the result of a won one. */
const verdictsAreHelp = (game: Game): boolean => !game.win && factsOf(positionOf(game)).status === 'playing';

function readMove(given: unknown): number {
  if (typeof given === 'number' && Number.isInteger(given) && given >= 0) return given;
  throw new Refused(reviewRefusals.noSuchMove());
}

/** Looking back at a game: its moves, its review, the story of its loss, and Try Again. */
export function reviewFeature(session: Session, deps: ReviewDeps): ReviewFeature {
  const { questions, games } = session;
  const losses = new Losses(session, deps, movesLink);
  let latest: ReviewActivity | undefined;
  /** The game whose verdicts the player has accepted as help, and is not warned about again. */
  let accepted: string | undefined;
  let isListOpen = false;

  function movesLink(): Button {
    return session.button('moveList', isListOpen ? { label: reviewLabels.hideMoves() } : {});
  }

  function requireGame(): void {
    if (!session.stack.has(session.main)) throw new Refused(refusals.notHere());
  }

  async function onVerdicts(game: Game): Promise<void> {
    accepted = game.id;
    if (verdictsAreHelp(game)) await games.countHelp(game.id, 'verdicts');
  }

  /** Gives a way to begin a review of the newest game, once that and the review's code are loaded. */
  async function prepare(): Promise<() => ReviewActivity> {
    const [{ ReviewActivity }] = await Promise.all([import('./review-activity'), games.refresh()]);
    return () => {
      latest = new ReviewActivity({ ...deps, session, losses, onVerdicts }, games.current!);
      return latest;
    };
  }

  /** Outside a review, looking begins from where the game stands. */
  async function look(act: (review: ReviewActivity) => void): Promise<void> {
    requireGame();
    const begin = await prepare();
    act(latest && session.stack.has(latest) ? latest : begin());
  }

  async function review(): Promise<object | undefined> {
    questions.abort();
    const activity = (await prepare())();
    const game = games.current!;
    const warns = verdictsAreHelp(game) && accepted !== game.id && losses.toldIn !== game.id;
    session.inBackground(session.editor.showBoard());
    return activity.review({ warns });
  }

  async function moveList(): Promise<void> {
    requireGame();
    const { stack } = session;
    isListOpen = !stack.top.scene()?.panels?.moves;
    stack.returnTo(stack.all.findLast(({ playsGame }) => playsGame)!);
    await games.refresh();
  }

  function addToGame(scene: Scene, game: Game): Scene {
    const links = isFinished(game) ? scene.links : [...(scene.links ?? []), movesLink()];
    return { ...scene, links, panels: { ...scene.panels, ...(isListOpen && { moves: movesView(game) }) } };
  }

  const asking = { onCards: true, slow: true };
  return {
    addToGame,
    actions: {
      story: {
        ...asking,
        label: reviewLabels.story,
        movesFocus: true,
        run: () => questions.ask((question) => losses.story(question)),
      },
      backToWinnable: {
        ...asking,
        label: reviewLabels.tryAgain,
        run: () => questions.ask((question) => losses.backToWinnable(question)),
      },
      review: { label: reviewLabels.review, slow: true, movesFocus: true, run: review },
      moveList: { label: reviewLabels.moves, run: moveList },
      lookAt: { read: readMove, run: (id) => look((activity) => activity.lookAt(id)) },
      lookAtTurn: { read: readMove, run: (move) => look((activity) => activity.lookAtTurn(move)) },
      previousMove: { run: () => look((activity) => activity.step(-1)) },
      nextMove: { run: () => look((activity) => activity.step(1)) },
      firstMove: { run: () => look((activity) => activity.goToEnd(-1)) },
      lastMove: { run: () => look((activity) => activity.goToEnd(1)) },
      previousLine: { run: () => look((activity) => activity.goToOtherLine(-1)) },
      nextLine: { run: () => look((activity) => activity.goToOtherLine(1)) },
      previousKeyTurn: { run: () => look((activity) => activity.goToKeyTurn(-1)) },
      nextKeyTurn: { run: () => look((activity) => activity.goToKeyTurn(1)) },
    },
    async start(lastShown) {
      if (lastShown?.activity === 'tryAgain') await losses.reopen();
    },
    onGameChange: ({ game, before }) => losses.onGameChange(game.id !== before?.id),
    dispose() {
      losses.dispose();
      latest?.dispose();
    },
  };
}
