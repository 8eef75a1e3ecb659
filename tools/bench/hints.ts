import type { Move } from '../../src/engine/notation';
import grades from '../../src/game/grades.json';
import type { Session } from '../../src/session/session';
import { timing } from '../measure';
import { timed, withSession } from './session';

const GAMES = grades.hard.slice(0, 20);

/** Each part has a session of its own, so that it finds nothing in the cache. */
export async function benchHints(): Promise<void> {
  await withSession(benchFirstHelp);
  await withSession(benchFollowedHints);
}

async function benchFirstHelp(session: Session): Promise<void> {
  const untilShown: number[] = [];
  const untilProved: number[] = [];
  let onCaption: (() => void) | undefined;
  session.presenter.listen(() => {
    if (session.presenter.currentReply?.tone === 'plain') onCaption?.();
  });
  for (const number of GAMES) {
    await session.dispatch('newGame', number);
    const shown = timed(untilShown, () => new Promise<void>((resolve) => (onCaption = resolve)));
    await timed(untilProved, () => session.dispatch('help'));
    await shown;
  }
  console.log(`  the first Help of a hard game, until its first sentence: ${timing(untilShown)}`);
  console.log(`  until its whole idea: ${timing(untilProved)}`);
}

async function benchFollowedHints(session: Session): Promise<void> {
  const first: number[] = [];
  const followed: number[] = [];
  const hint = (samples: number[]): Promise<Move | undefined> =>
    timed(samples, () => session.dispatch('hint'));
  for (const number of GAMES) {
    await session.dispatch('newGame', number);
    let move = await hint(first);
    while (move) {
      await session.games.play([move]);
      move = session.games.current!.win ? undefined : await hint(followed);
    }
  }
  const slowest = Math.max(...followed).toFixed(1);
  console.log(`  the first hint of a hard game: ${timing(first)}`);
  console.log(`  a hint after the last was followed: ${timing(followed)}, slowest ${slowest} ms`);
}
