import type { Outlook } from '../../analysis/analysis';
import type { Advisor, HelpFor, HelpStep } from '../../contracts/advisor';
import { dealButton, gameRow } from '../../contracts/button-rows';
import { outlookWords } from '../../contracts/outlook-words';
import { factsOf } from '../../engine/facts';
import { Line } from '../../engine/line';
import type { Move } from '../../engine/notation';
import type { Position } from '../../engine/position';
import { isFinished, nextGameAction, positionOf, type Game } from '../../game/game';
import { refusals } from '../../game/game-words';
import type { Feature, GameScenePart } from '../../session/activity';
import type { Question } from '../../session/questions';
import type { Session } from '../../session/session';
import { Refused } from '../../text/refused';
import type { Button, Notice, Scene } from '../../view/scene';
import { helpLabels, showWords } from './help-words';
import { Helper } from './helper';
import { LiveVerdict } from './live-verdict';
import { ShowMe } from './show-me';
import { GameStage, LineStage, leaveShownMoves, type Stage } from './stages';

export interface HelpFeature extends Feature {
  readonly helpFor: HelpFor;
  readonly addToGame: GameScenePart;
}

/** Help, Show Me and Can I Still Win?: for the game, and for any activity that has an advisor. */
export function helpFeature(session: Session): HelpFeature {
  const advisor = gameAdvisor(session);
  const helper = new Helper(session, advisor);
  const liveVerdict = new LiveVerdict(session);
  /** Whether a board has had the focus since Show Me was last asked for. It may say so only during the search. */
  let hadFocus = false;

  /** Settles once the show has begun, or has been found impossible. */
  async function showMe(
    of: Advisor,
    stageFor: (start: Position, line: readonly Move[]) => Stage,
  ): Promise<void> {
    await session.questions.ask(async (question) => {
      await session.editor.showBoard();
      hadFocus = session.attention.focused;
      const position = await of.position(question);
      question.position = position;
      const line = await of.wholeLine(position, question);
      if (!line) {
        const { verdict } = await of.advise(position, question);
        question.answer(verdict === 'lost' ? await of.lostNotice(question) : outlookNotice('unknown'));
        return;
      }
      new ShowMe(session, stageFor(position, line), hadFocus).begin();
    });
  }

  function helpFor(other: Advisor): ReturnType<HelpFor> {
    const { help, nudge, hint } = new Helper(session, other);
    const stageFor = (start: Position, moves: readonly Move[]): Stage => {
      const steps = moves.map((move) => [move]);
      return new LineStage(session, session.activity, Line.from(start, steps).at(0), () =>
        other.helped('line'),
      );
    };
    return { help, nudge, hint, showMe: () => showMe(other, stageFor) };
  }

  function canIWin(): Promise<Outlook | undefined> {
    return session.questions.ask(async (question) => {
      const outlook = await session.analysis.outlook(await unfinishedGame(session, question), question);
      question.answer(outlookNotice(outlook));
      return outlook;
    }, 'unknown');
  }

  function addToGame(scene: Scene, game: Game): Scene {
    const wantsVerdict = session.settings().liveVerdict && !isFinished(game);
    const badges = wantsVerdict ? [...(scene.badges ?? []), liveVerdict.badgeOf(game)] : scene.badges;
    return { ...scene, badges, ...(lostScene(session, scene, game) ?? shownScene(session, game)) };
  }

  const asking = { onCards: true, slow: true };
  return {
    helpFor,
    addToGame,
    actions: {
      help: { ...asking, label: helpLabels.help, run: helper.help },
      nudge: { ...asking, run: helper.nudge },
      hint: { ...asking, run: helper.hint },
      canIWin: { ...asking, run: canIWin },
      showMe: {
        ...asking,
        label: helpLabels.showMe,
        movesFocus: true,
        run: () => showMe(advisor, () => new GameStage(session)),
      },
    },
    onGameChange: () => liveVerdict.update(),
    onAttentionChange() {
      hadFocus ||= session.attention.focused;
      liveVerdict.update();
    },
    dispose: () => liveVerdict.stop(),
  };
}

function gameAdvisor(session: Session): Advisor {
  const { analysis, games } = session;

  async function helped(step: HelpStep, isRepeat = false): Promise<void> {
    const game = games.current!;
    const kind = step === 'idea' ? 'nudges' : 'hints';
    // The same position may have come up again in a new game of the same deal.
    if (isRepeat && game.help[kind] > 0) return;
    const counted = games.countHelp(game.id, kind);
    // Only the first help changes how a win counts, so only that one waits for the disk.
    if (game.helped) session.inBackground(counted);
    else await counted;
  }

  return {
    position: async (question) => positionOf(await unfinishedGame(session, question)),
    advise: (position, question) => analysis.advise(position, question),
    choices: (position, question, onProgress) => analysis.choicesForIdea(position, question, onProgress),
    wholeLine: (position, question) => analysis.winningLine(position, question),
    lostNotice: async (question) => outlookNotice(await analysis.outlook(games.current!, question)),
    helped,
  };
}

/** The game that a question is about, once its turn has come. */
async function unfinishedGame(session: Session, question: Question): Promise<Game> {
  const game = await session.gameFor(question);
  if (isFinished(game)) throw new Refused(refusals.alreadyWon());
  return game;
}

function outlookNotice(outlook: Outlook): Notice {
  const tones = { yes: 'good', unknown: 'plain', noLonger: 'bad', never: 'bad', lost: 'bad' } as const;
  return { text: outlookWords(outlook), tone: tones[outlook] };
}

/** A game that is stuck, or known to be lost, has one thing to do next. */
function lostScene(session: Session, scene: Scene, game: Game): Partial<Scene> | undefined {
  const outlook = session.analysis.knownOutlook(game);
  if (outlook === undefined || outlook === 'yes' || outlook === 'unknown') return undefined;
  const isStuck = factsOf(scene.position).status === 'stuck';
  const notice = isStuck && outlook !== 'never' ? scene.notice : outlookNotice(outlook);
  const deal = { ...dealButton(session, scene.position), filled: false };
  const newGame = session.button(nextGameAction(game));
  if (outlook === 'never')
    return { notice, buttons: gameRow(session, game, { first: deal, last: { ...newGame, filled: true } }) };
  // The game may still be played out, so Deal stays for as long as there is one.
  const row = { first: deal.disabled ? newGame : deal, last: session.button('story', { filled: true }) };
  return { notice, buttons: gameRow(session, game, row), links: [newGame, ...(scene.links ?? [])] };
}

function shownScene(session: Session, game: Game): Partial<Scene> | undefined {
  if (!game.shown || game.win) return undefined;
  const back: Button = {
    id: 'backToStart',
    label: helpLabels.backToStart(),
    press: () => leaveShownMoves(session),
  };
  const notice: Notice = { text: showWords.shownLine(), tone: 'plain' };
  if (!isFinished(game)) return { notice: { ...notice, links: [back] } };
  return {
    notice: { ...notice, buttons: [{ ...back, filled: true }, session.button(nextGameAction(game))] },
  };
}
