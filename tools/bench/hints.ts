import type { Move } from '../../src/engine/notation';
import grades from '../../src/game/grades.json';
import { timing } from '../measure';
import { timed, withSession } from './session';

export const benchHints = (): Promise<void> =>
  withSession(async (session) => {
    const first: number[] = [];
    const followed: number[] = [];
    const hint = (samples: number[]): Promise<unknown> =>
      timed(samples, () => session.dispatch({ action: 'hint' }));
    for (const number of grades.hard.slice(0, 20)) {
      await session.dispatch({ action: 'newGame', argument: number });
      let move = await hint(first);
      while (move) {
        await session.games.play([move as Move]);
        move = await hint(followed);
      }
    }
    const slowest = Math.max(...followed).toFixed(1);
    console.log(`  the first hint of a hard game: ${timing(first)}`);
    console.log(`  a hint after the last was followed: ${timing(followed)}, slowest ${slowest} ms`);
  });
