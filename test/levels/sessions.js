import * as v from 'valibot';
import { bestLine } from '../../src/features/levels/level-search';
import { openSession } from '../support/sessions';

export const solve = (session) => session.playAll(bestLine(session.position()));

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** A session in this level, for a player who has solved some others. */
export async function inLevel(name, { solved = [], ...options } = {}) {
  const session = openSession(options);
  const journal = session.store.journal('levels', v.unknown());
  for (const solve of solved) {
    const value = { transfers: 9, star: true, late: false, ...(solve.level ? solve : { level: solve }) };
    await journal.add(value, String(value.level));
  }
  await session.act('level', name);
  return session;
}

export async function campaignOf(session) {
  await session.act('home');
  const { chapters, next } = session.snapshot().home.campaign;
  await session.act('back');
  return { tiles: chapters.flatMap(({ levels }) => levels), next };
}
