import * as v from 'valibot';
import { factsOf } from '../../engine/facts';
import { isMove, type Move } from '../../engine/notation';
import { dailyWords } from '../../game/choosing-words';
import { withCertainEnding } from '../../game/controller';
import { isFinished, isUntouched, positionOf, type Game } from '../../game/game';
import { refusals } from '../../game/game-words';
import { shortGrade } from '../../game/short-board';
import { isLateGame } from '../../game/titles';
import type { Play } from '../../protocol/actions';
import type { Badge } from '../../protocol/to-board';
import type { ActionEntry, Activity, Feature, GameScenePart } from '../../session/activity';
import type { Session } from '../../session/session';
import { Refused } from '../../text/refused';
import { joinNotices, type Scene } from '../../view/scene';
import { dailyGame, newGame, pickingUpNotice, readGameNumber, readPastDate } from './choose-games';
import { PlayActivity } from './play-activity';
import { playLabels, statusWords } from './play-words';

const LONGEST_SERIES = 200;

const playSchema = v.strictObject({
  moves: v.pipe(v.array(v.custom<Move>(isMove)), v.minLength(1), v.maxLength(LONGEST_SERIES)),
  card: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(103))),
  onBoard: v.optional(v.boolean()),
});

export interface PlayFeature extends Feature {
  readonly activity: Activity;
}

/** The game: making moves, taking them back, and choosing a deal. Other features add their `parts` to its scene. */
export function playFeature(session: Session, parts: readonly GameScenePart[]): PlayFeature {
  const { games } = session;
  const activity = new PlayActivity(session, [withDates, ...parts]);

  function withDates(scene: Scene, game: Game): Scene {
    const late: Badge[] = isLateGame(game, session.timeZone)
      ? [{ text: dailyWords.late(), tone: 'plain' }]
      : [];
    const notice = joinNotices(pickingUpNotice(session, game), scene.notice);
    return { ...scene, badges: [...(scene.badges ?? []), ...late], notice };
  }

  async function play({ moves, card, onBoard }: Play): Promise<void> {
    const { countYourself, autoFinish } = session.settings();
    const finishes = onBoard && autoFinish && !countYourself;
    await games.play(moves, { card, countSlips: countYourself, finishes });
  }

  /** A game is the first while no other has a move, and a gentle short one until a short one has been won. */
  async function noteIfFirst(game: Game): Promise<void> {
    const hasTaught = ({ id, kind, steps, win }: Game): boolean =>
      id !== game.id && (isGentle(game) ? kind === 'short' && win !== undefined : steps.length > 0);
    if ((await session.store.recent()).some(hasTaught)) return;
    activity.firstGame = game.id;
    session.presenter.redraw();
  }

  const onGame = (label: () => string, change: () => Promise<Game>): ActionEntry<'undo'> => ({
    label,
    onCards: true,
    run: async () => {
      await change();
    },
  });

  return {
    activity,
    actions: {
      play: { onCards: true, read: (given) => v.parse(playSchema, given), run: play },
      // The board's own key for it is a command too.
      deal: {
        label: playLabels.deal,
        run: () => session.dispatch('play', { moves: ['deal'], onBoard: session.attention.focused }),
      },
      undo: onGame(playLabels.undo, () => games.undo()),
      redo: onGame(playLabels.redo, () => games.redo()),
      restart: onGame(playLabels.restart, () => games.restart()),
      takeBack: onGame(playLabels.takeBack, () => games.takeBack()),
      finish: onGame(playLabels.finish, () => games.update('move', finished)),
      newGame: { label: playLabels.newGame, read: readGameNumber, run: (number) => newGame(session, number) },
      dailyGame: {
        read: (given) => readPastDate(given, session.today),
        run: (date) => dailyGame(session, date),
      },
    },
    onGameChange({ game, before }) {
      const mayBeFirst = !before || (before.id === activity.firstGame && before.steps.length === 0);
      if (game.id !== before?.id && isUntouched(game) && (mayBeFirst || isGentle(game)))
        session.inBackground(noteIfFirst(game));
    },
    onAttentionChange() {
      // The board may have stood open all the while.
      const game = games.current;
      if (game && session.attention.focused && pickingUpNotice(session, game)) session.presenter.redraw();
    },
  };
}

const isGentle = ({ kind, number }: Game): boolean => kind === 'short' && shortGrade(number!) === 1;

function finished(game: Game): Game {
  if (isFinished(game)) throw new Refused(refusals.alreadyWon());
  if (!factsOf(positionOf(game)).winsInAnyOrder) throw new Refused(statusWords.cannotFinish());
  const ended = withCertainEnding(game);
  if (ended === game) throw new Refused(refusals.moveLimit());
  return ended;
}
