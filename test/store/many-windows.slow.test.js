import assert from 'node:assert/strict';
import * as v from 'valibot';
import { numberedLayout } from '../../src/engine/layout';
import { legalMoves } from '../../src/engine/moves';
import { GameController } from '../../src/game/controller';
import { createGame, isFinished, linesOf, movesMade, positionOf } from '../../src/game/game';
import { Progress } from '../../src/progress/progress';
import { Refused } from '../../src/text/refused';
import { FileStore } from '../../src/store/file-store';
import { SEEDED, won } from '../support/games';
import { MemoryFiles } from '../support/memory-files';
import { memoryValue } from '../support/windows';
import { Simulation } from './simulation';

const RUNS = Number(process.env.STORE_RUNS ?? 100);
const ACTIONS_IN_A_RUN = 36;
/** One less than makes a game leave the recent ones. */
const GAMES_AT_THE_START = 19;
/** So many that a run's additions make the journal pack itself. */
const ENTRIES_AT_THE_START = 30;

const winningLine = won.moves.slice(0, -8);
const setupOf = (number) => ({ layout: numberedLayout(number), number, kind: 'shuffle' });

function openWindow(files) {
  const window = { saving: true };
  window.store = new FileStore(files, ({ kind }) => {
    if (kind === 'notSaving' || kind === 'savingAgain') window.saving = kind === 'savingAgain';
  });
  window.games = new GameController(
    window.store,
    async () => setupOf(1),
    () => {},
    () => false,
  );
  window.journal = window.store.journal('numbers', v.number());
  return window;
}

async function wellUsedDisk() {
  const disk = new MemoryFiles();
  const { games, journal } = openWindow(disk);
  const promises = [];
  for (let number = 1; number <= GAMES_AT_THE_START; number++) {
    const dealt = await games.replace('new', () => ({ ...createGame(setupOf(number)), id: `game${number}` }));
    promises.push({ game: await games.play(legalMoves(positionOf(dealt)).slice(0, 1)) });
  }
  for (let entry = 0; entry < ENTRIES_AT_THE_START; entry++) {
    await journal.add(entry);
    promises.push({ entry });
  }
  return { disk, promises };
}

/** Does one thing that a player might, and gives the game or the journal entry that must now be kept. */
async function act({ games, store, journal }, simulation, gameIds) {
  const roll = simulation.random();
  if (roll < 0.5) {
    const game = await games.refresh();
    const next = game.kind === 'easy' && winningLine[movesMade(game).length];
    const move = next || simulation.pick(legalMoves(positionOf(game)));
    return { game: move ? await games.play([move]) : undefined };
  }
  if (roll < 0.62) return { game: await games.undo() };
  if (roll < 0.72) await games.replace('new', () => createGame(setupOf(100 + gameIds.size)));
  else if (roll < 0.77) {
    await games.replace('new', () =>
      createGame({ layout: won.layout, kind: 'easy' }, winningLine.slice(0, -2)),
    );
  } else if (roll < 0.87) {
    const id = simulation.pick([...gameIds]);
    await games.replace(
      'resume',
      async (current) => (await store.find({ id })) ?? current ?? createGame(setupOf(1)),
    );
  } else if (roll < 0.9) await store.recent();
  else {
    const entry = simulation.random();
    await journal.add(entry);
    return { entry };
  }
  return {};
}

/** What is missing from the disk, or counted twice, of all that was promised. */
async function faultsOn({ disk, promises }, wonIds) {
  const { store, journal } = openWindow(disk.copy());
  const kept = new Map(
    (await store.all()).map((game) => [game.id, linesOf(game).map((line) => line.join(' '))]),
  );
  const results = (await store.history()).results.map(
    ({ game, event }) => `${game} ${event.replace('helped', 'won')}`,
  );
  const entries = (await journal.entries()).map(({ value }) => value);
  const faults = [];
  for (const { game, entry } of promises) {
    if (entry !== undefined && !entries.includes(entry)) faults.push(`the entry ${entry} is missing`);
    if (!game) continue;
    const moves = movesMade(game).join(' ');
    // A won game is meant to be forgotten once it is old.
    const mayBeForgotten =
      wonIds.has(game.id) && new Set(disk.names('games').map((name) => name.split('-')[1])).size >= 20;
    const isKept = moves === '' || kept.get(game.id)?.some((line) => line.startsWith(moves));
    if (!isKept && !mayBeForgotten) faults.push(`${game.id} has lost the line ${moves}`);
    if (game.startedAt && !results.includes(`${game.id} played`))
      faults.push(`${game.id} is not counted as played`);
    if (game.win && !results.includes(`${game.id} won`)) faults.push(`${game.id} is not counted as won`);
  }
  const begun = new Set(results.filter((each) => !each.endsWith('dealt')).map((each) => each.split(' ')[0]));
  const { tallies } = await new Progress({ store }, memoryValue()).read();
  if (tallies.at(-1).played !== begun.size) faults.push('a game is not counted exactly once');
  if (new Set(entries).size < entries.length) faults.push('an entry is there twice');
  return faults;
}

async function simulate(seed, start) {
  const simulation = new Simulation(seed, start.disk.copy());
  const promises = [...start.promises];
  const gameIds = new Set(promises.flatMap(({ game }) => game?.id ?? []));
  const wonIds = new Set();
  const moments = [];
  const lives = [];
  const errors = [];
  let actionsLeft = ACTIONS_IN_A_RUN;

  async function play() {
    const life = { busy: true };
    const window = openWindow(simulation.filesFor(life));
    lives.push(life);
    // While the board says "not saved", nothing is promised. Once it stops, all that came before is.
    const unsaved = [];
    while (actionsLeft > 0) {
      actionsLeft--;
      const done = await act(window, simulation, gameIds).catch((error) => {
        if (!(error instanceof Refused)) errors.push(error);
        return {};
      });
      if (done.game) gameIds.add(done.game.id);
      if (done.game && isFinished(done.game)) wonIds.add(done.game.id);
      unsaved.push(done);
      if (window.saving) promises.push(...unsaved.splice(0));
    }
    life.busy = false;
  }

  const noteMoment = () => moments.push({ disk: simulation.disk.copy(), promises: [...promises] });
  await simulation.run(() => Array.from({ length: simulation.pick([2, 3]) }, play), {
    isBusy: () => lives.some(({ busy, killed }) => busy && !killed),
    onKill: () => {
      noteMoment();
      play();
    },
  });
  noteMoment();

  const faults = errors.map(String);
  for (const moment of moments.slice(-3)) faults.push(...(await faultsOn(moment, wonIds)));
  return { faults, simulation, kills: moments.length - 1, wins: wonIds.size };
}

describe('two or three windows on one folder', () => {
  it('lose no line and count no result twice, in any order of their calls, with faults and kills', async () => {
    const start = await wellUsedDisk();
    const seen = { kills: 0, wins: 0, shelved: 0, packed: 0 };
    for (let run = 0; run < RUNS; run++) {
      const seed = SEEDED.seed + run;
      const { faults, simulation, kills, wins } = await simulate(seed, start);
      assert.deepEqual(faults, [], `seed ${seed}`);
      seen.kills += kills;
      seen.wins += wins;
      seen.shelved += simulation.disk.names('shelf').length;
      seen.packed += Number(simulation.disk.names('journal').length < ENTRIES_AT_THE_START);
    }
    for (const [what, count] of Object.entries(seen)) assert.ok(count > RUNS / 10, `${count} ${what}`);
  });
});
