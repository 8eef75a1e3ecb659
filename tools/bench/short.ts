import { setTimeout } from 'node:timers/promises';
import { openingOf } from '../../src/engine/moves';
import type { Move } from '../../src/engine/notation';
import { seededRandom } from '../../src/engine/random';
import { SHORT_COUNT, shortSetup } from '../../src/game/short-games';
import type { Session } from '../../src/session/session';
import { USUAL_HABITS } from '../grade/habits';
import { ModelledPlayer } from '../grade/player';
import { timing } from '../measure';
import { timed, withSession } from './session';

/** The briefs were tuned on the first few numbers, so these are the last. */
const NUMBERS = Array.from({ length: 100 }, (_, index) => SHORT_COUNT - index).filter((number) => number > 0);
const PRESSES = 60;
const TRIES = 8;
/** No player presses a button sooner after a move, and the move's own work is not the button's. */
const PAUSE_MS = 300;

/** One try by a player whose habits and luck had no part in choosing the games. It often loses. */
function tryOf(number: number, round: number): { won: boolean; moves: Move[] } {
  const habits = { ...USUAL_HABITS, transfersSeen: 0, looksAtDeal: false };
  return new ModelledPlayer(
    openingOf(shortSetup(number)),
    seededRandom(-number * TRIES - round),
    habits,
  ).playGame();
}

/** Each part has a session of its own, so that it finds nothing in the cache. */
export async function benchShortGames(): Promise<void> {
  for (const bench of [benchPresses, benchHelp, benchStories]) await withSession(bench);
}

/** The time from an action to the first drawing of which `isShown` holds. */
async function timeUntil(
  session: Session,
  samples: number[],
  action: 'shortGame' | 'help' | 'story',
  isShown: () => boolean,
): Promise<void> {
  const began = performance.now();
  let shownAt: number | undefined;
  const stop = session.presenter.listen(() => {
    if (isShown()) shownAt ??= performance.now();
  });
  await session.dispatch(action);
  stop();
  samples.push((shownAt ?? performance.now()) - began);
}

async function benchPresses(session: Session): Promise<void> {
  const times: number[] = [];
  for (let press = 0; press < PRESSES; press++) {
    const before = session.games.current;
    await timeUntil(session, times, 'shortGame', () => session.games.current?.id !== before?.id);
    await session.games.play(tryOf(session.games.current!.number!, 0).moves);
    await setTimeout(PAUSE_MS);
  }
  console.log(`  from the press to the cards: ${timing(times)}, the first ${times[0].toFixed(1)} ms`);
}

/** At a random turn of a try, so that some of the positions are already lost. */
async function benchHelp(session: Session): Promise<void> {
  const times: number[] = [];
  const random = seededRandom(1);
  for (const number of NUMBERS) {
    await session.dispatch('shortGame', number);
    const { moves } = tryOf(number, 0);
    const made = moves.slice(0, Math.floor(random() * moves.length));
    if (made.length > 0) await session.games.play(made);
    await setTimeout(PAUSE_MS);
    await timed(times, () => session.dispatch('help'));
  }
  console.log(`  the first Help at a random turn, until its whole answer: ${timing(times)}`);
}

async function benchStories(session: Session): Promise<void> {
  const times: number[] = [];
  for (const number of NUMBERS) {
    const lost = Array.from({ length: TRIES }, (_, round) => tryOf(number, round)).find(({ won }) => !won);
    if (!lost?.moves.length) continue;
    await session.dispatch('shortGame', number);
    await session.games.play(lost.moves);
    await timeUntil(session, times, 'story', () => session.activity.scene()?.panels?.steps !== undefined);
  }
  console.log(`  from the last move of a loss to its story's first step: ${timing(times)}`);
}
