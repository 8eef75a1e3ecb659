import assert from 'node:assert/strict';
import fc from 'fast-check';
import { reopen } from '../../src/features/play/choose-games';
import grades from '../../src/game/grades.json';
import { SEEDED } from '../support/games';
import { inlineSolver, openSession } from '../support/sessions';
import { UNWINNABLE, firstPlayOfUnwinnable, playUpTo, useClock } from '../game/playing';

const [EASY] = grades.easy;
const [MEDIUM] = grades.medium;

/** The rules, kept as one would keep them on paper: a list of the games begun since the last reset. */
class Model {
  begun = [];
  unwinnable = new Set();

  move(game) {
    if (!this.begun.includes(game)) this.begun.push(game);
  }

  reset() {
    this.begun = [];
  }

  tally(kind) {
    const counted = this.begun.filter(({ number }) => !this.unwinnable.has(number));
    const games = counted.filter((game) => kind === 'all' || game.kind === kind);
    const letters = games.map((game) => game.win ?? (game === counted.at(-1) ? '' : '-')).join('');
    const runs = (breaks) => letters.split(breaks).map((run) => run.length);
    return {
      kind,
      played: games.length,
      won: games.filter(({ win }) => win === 'U').length,
      wonWithHelp: games.filter(({ win }) => win === 'H').length,
      streak: runs('-').at(-1),
      bestStreak: Math.max(...runs('-')),
      unaidedStreak: runs(/[-H]/).at(-1),
      bestUnaidedStreak: Math.max(...runs(/[-H]/)),
    };
  }
}

/** Does each thing in a real session and in the model. */
class Player {
  model = new Model();
  /** The model's games, by the id of the real ones. */
  games = new Map();

  constructor(setClock) {
    this.setClock = setClock;
  }

  openWindow() {
    this.session?.close();
    const solver = inlineSolver(() => ({ verdict: 'lost', moves: [] }));
    this.session = openSession({ files: this.session?.files, solver });
    return this.session.refresh();
  }

  get game() {
    return this.games.get(this.session.games.current.id);
  }

  noteGame() {
    const { id, kind, number } = this.session.games.current;
    if (!this.games.has(id)) this.games.set(id, { id, kind, number, moves: 0 });
  }

  async deal(choice) {
    await this.session.newGame([EASY, EASY, MEDIUM, UNWINNABLE][choice % 4]);
    this.noteGame();
  }

  async daily(choice) {
    await this.session.act('dailyGame', `2020-01-0${1 + (choice % 2)}`);
    this.noteGame();
  }

  async look(choice) {
    const ids = [...this.games.keys()];
    await reopen(this.session, ids[choice % ids.length], 'resume');
  }

  async move() {
    const { game } = this;
    if (game.win || (game.number === UNWINNABLE && game.moves > 0)) return;
    game.moves++;
    if (game.number === UNWINNABLE) await this.session.play([firstPlayOfUnwinnable]);
    else await playUpTo(this.session, game.moves);
    this.model.move(game);
  }

  async win() {
    const { game } = this;
    if (game.win || game.number === UNWINNABLE) return;
    await playUpTo(this.session);
    this.model.move(game);
    game.win = game.helped ? 'H' : 'U';
  }

  async help() {
    await this.session.games.countHelp(this.game.id, 'hints');
    this.game.helped = true;
    if (this.game.number !== UNWINNABLE) return;
    await this.session.act('canIWin');
    this.model.unwinnable.add(UNWINNABLE);
  }

  async reset() {
    await this.session.act('resetStatistics');
    this.model.reset();
  }

  changeClock(choice) {
    this.setClock(Date.UTC(2021 + choice, 0));
  }
}

describe('the statistics and a simple model of their rules', () => {
  const setClock = useClock();
  const DEEDS =
    'deal deal deal daily look look move move move win win win help help reset openWindow changeClock';
  const deed = fc.tuple(fc.constantFrom(...DEEDS.split(' ')), fc.nat(11));

  it('agree after any play, and no best streak falls', async () => {
    const property = fc.asyncProperty(fc.array(deed, { minLength: 20, maxLength: 36 }), async (deeds) => {
      const player = new Player(setClock);
      await player.openWindow();
      await player.deal(0);
      let before = await player.session.act('statistics');
      for (const [name, choice] of deeds) {
        await player[name](choice);
        const tallies = await player.session.act('statistics');
        for (const [index, tally] of tallies.entries()) {
          assert.deepEqual(tally, player.model.tally(tally.kind));
          if (name === 'reset') continue;
          assert.ok(tally.bestStreak >= before[index].bestStreak);
          assert.ok(tally.bestUnaidedStreak >= before[index].bestUnaidedStreak);
        }
        before = tallies;
      }
      assert.deepEqual(player.session.faults, []);
    });
    await fc.assert(property, SEEDED);
  });
});
