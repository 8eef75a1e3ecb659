import { isGameNumber } from '../../engine/layout';
import { gameNumberRule } from '../../game/choosing-words';
import { addDays, dateAt, isDate } from '../../game/dates';
import { numberedSetup } from '../../game/deals';
import { createGame, isUntouched } from '../../game/game';
import type { LinkedBoard } from '../../record/link';
import type { Session } from '../../session/session';
import { Refused } from '../../text/refused';
import { aheadWords } from './import-words';

/** Each day begins here first. */
const FIRST_ZONE = 'Pacific/Kiritimati';

/** Whether a date has yet to come for the player, and may have come for whoever sent the link. */
function isAhead({ today }: Session, date: string): boolean {
  const latest = [addDays(today, 1), dateAt(Date.now(), FIRST_ZONE)];
  return isDate(date) && date > today && latest.some((day) => date <= day);
}

async function openNumbered(session: Session, number: number): Promise<void> {
  if (!isGameNumber(number)) throw new Refused(gameNumberRule());
  await session.start();
  await session.games.replace('resume', async (current) => {
    const underWay = await session.store.find({ number });
    const setup = numberedSetup(number);
    // A second click must not put another copy between the player and their game.
    const isDealt = current?.number === number && current.kind === setup.kind && isUntouched(current);
    return underWay ?? (isDealt ? current : createGame(setup));
  });
}

const ACTIONS = { level: 'level', daily: 'dailyGame', short: 'shortGame' } as const;

/** Shows a link's board as the player left it, or else new. Rejects with Refused if there is no such board. */
export async function openBoard(session: Session, { kind, name }: LinkedBoard): Promise<void> {
  if (kind === 'game') {
    await openNumbered(session, name);
  } else if (typeof name === 'string' && isAhead(session, name)) {
    // Only a request is refused a day that has not come.
    await session.dispatch(ACTIONS[kind], name);
    session.presenter.reply({ text: aheadWords(name), tone: 'plain' });
  } else {
    await session.request(ACTIONS[kind], name);
  }
  await session.editor.showBoard();
}
