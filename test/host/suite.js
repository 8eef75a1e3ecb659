// Runs inside a real extension host, Node or web, and so uses no Node API.
import * as vscode from 'vscode';
import losses from '../fixtures/losses.json';
import examples from '../fixtures/positions.json';
import typed from '../fixtures/typed/russian-with-symbols.txt';
import wrong from '../fixtures/typed/wrong-rank-count.txt';
import wonRecord from '../fixtures/won.txt';

const ID = 'count-patience.count-patience';
const run = (name, ...args) => vscode.commands.executeCommand(`countPatience.${name}`, ...args);
const movesOf = (record) => record.split('moves:')[1].split(/\s+/).filter(Boolean);
const moves = async () => movesOf(await run('copyGame'));
const line = movesOf(wonRecord);
const upTo = (count) => `${wonRecord.split('moves:')[0]}moves: ${line.slice(0, count).join(' ')}`;

function equal(actual, expected) {
  if (JSON.stringify(actual) !== JSON.stringify(expected))
    throw new Error(`Expected ${JSON.stringify(expected)}, got ${JSON.stringify(actual)}`);
}

async function rejects(promise, pattern) {
  const message = await promise.then(
    () => 'no rejection',
    (error) => error.message,
  );
  if (!pattern.test(message)) throw new Error(`Expected a rejection like ${pattern}, got: ${message}`);
}

export function defineSuite() {
  it('is not active until it is used, and then has every command', async () => {
    const extension = vscode.extensions.getExtension(ID);
    equal(extension.isActive, false);
    await run('copyGame');
    const registered = await vscode.commands.getCommands();
    equal(
      extension.packageJSON.contributes.commands
        .map(({ command }) => command)
        .filter((command) => !registered.includes(command)),
      [],
    );
  });

  it('deals a game by its number, and rejects one that is none', async () => {
    await run('newGame', 4294967295);
    for (const number of [0, 1.5, 2 ** 32, 'seven', {}])
      await rejects(run('newGame', number), /whole number from 1/);
    equal((await run('copyGame')).includes('game: 4294967295\n'), true);
  });

  it('plays a whole game with the board closed', async () => {
    await run('importGame', upTo(0));
    for (const move of line.slice(0, -8)) await (move === 'deal' ? run('deal') : run('move', move));
    equal((await moves()).length, line.length);
  });

  it('rejects an illegal move with the reason, and changes nothing', async () => {
    await run('importGame', upTo(0));
    await rejects(run('move', '3b'), /column b needs a 5: 9 \+ 9 − 13/);
    await rejects(run('move', 'deal'), /no deal while a card can be played/);
    await rejects(run('move', '9z'), /not a move/);
    equal(await moves(), []);
  });

  it('does not reject when a command with no argument cannot act', async () => {
    await run('importGame', upTo(0));
    for (const name of ['undo', 'redo', 'deal', 'restart']) equal(await run(name), undefined);
    await run('importGame', wonRecord);
    for (const name of ['hint', 'deal', 'canIWin', 'backToWinnable']) equal(await run(name), undefined);
    equal(await moves(), line);
  });

  it('undoes, redoes, restarts and takes back', async () => {
    await run('importGame', upTo(12));
    const counts = [];
    for (const name of ['undo', 'undo', 'redo', 'restart', 'undo', 'newGame', 'takeBack']) {
      await run(name);
      counts.push((await moves()).length);
    }
    equal(counts, [11, 10, 11, 0, 11, 0, 11]);
  });

  it('imports a typed record, and leaves the game alone for a wrong one', async () => {
    await run('importGame', typed);
    await rejects(run('importGame', wrong), /nine 7s and seven aces/);
    await rejects(run('importGame', 'x'.repeat(2 ** 20 + 1)), /larger than 1 MB/);
    await rejects(run('importGame', ''), /no piles/);
    equal(await moves(), line.slice(0, 12));
  });

  it('wins by hints alone, from the solver’s worker', async () => {
    await run('newGame');
    equal(await run('canIWin'), 'yes');
    await run('importGame', upTo(150));
    for (let move; (move = await run('hint'));) await run('move', move);
    equal((await moves()).filter((move) => /^\d/.test(move)).length, 96);
  });

  it('goes back from a stuck game to one that can be won', async () => {
    await run(
      'importGame',
      examples.findLast(({ name }) => name === 'an early king leaves the game stuck').record,
    );
    equal(await run('hint'), undefined);
    await run('backToWinnable');
    equal(await run('canIWin'), 'yes');
  });

  it('lists each game’s lines, and backs them up and restores them', async () => {
    await run('importGame', upTo(2));
    await run('restart');
    await run('move', line[1]);
    const games = await run('listGames');
    equal(games[0], { record: await run('copyGame'), lines: [[line[1]], line.slice(0, 2)] });
    const inFolder = (name) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name).fsPath;
    await run('backUp', inFolder('backup.json'));
    equal(await run('restore', inFolder('backup.json')), { games: 0, progress: false });
    await rejects(run('restore', inFolder('none.json')), /there is no file/);
    await rejects(run('restore', 7), /full path/);
    equal(await run('listGames'), games);
  });

  it('has an action behind every command that needs no answer from the player', async () => {
    await run('importGame', upTo(12));
    equal(Object.keys(await run('nudge')), ['idea']);
    const names = [
      'help',
      'story',
      'moveList',
      'home',
      'finish',
      'previousMove',
      'nextMove',
      'previousKeyTurn',
      'nextKeyTurn',
      'otherWayUp',
    ];
    for (const name of names) {
      equal(await run(name), undefined);
      await run('backToGame');
    }
  });

  it('reviews a game, and leaves it as it was', async () => {
    const { record, losingMove, cutOff } = losses[0];
    await run('importGame', record);
    const review = await run('review');
    equal([review.losingMove, review.reason.cutOff], [losingMove, cutOff]);
    await run('backToGame');
    equal(await moves(), movesOf(record));
  });

  it('plays a puzzle by hints, beside the game', async () => {
    await run('importGame', upTo(12));
    await run('puzzle', 1);
    const start = await moves();
    const move = await run('hint');
    await run('move', move);
    equal(await moves(), [...start, move]);
    await rejects(run('puzzle', 0), /puzzle/);
    await run('backToGame');
    equal(await moves(), line.slice(0, 12));
  });

  it('plays a level beside the game, and counts it once', async () => {
    await run('importGame', upTo(12));
    for (let round = 0; round < 2; round++) {
      await run('level', 1);
      for (let move; (move = await run('hint'));) await run('move', move);
    }
    equal((await run('progress')).levels, [{ number: 1, transfers: 0 }]);
    await run('level', 120);
    for (const name of [0, 121, '2999-01-01']) await rejects(run('level', name), /level|future/);
    await run('backToGame');
    equal(await moves(), line.slice(0, 12));
  });

  it('starts a short game after its given moves, and counts it apart', async () => {
    const played = async (wanted) => (await run('statistics')).find(({ kind }) => kind === wanted).played;
    const before = await played('all');
    await run('shortGame', 1);
    const given = await moves();
    await run('move', await run('hint'));
    await run('restart');
    equal([given.length > 0, await moves()], [true, given]);
    for (let move; (move = await run('hint'));) await run('move', move);
    equal([await played('short'), await played('all')], [1, before]);
    await rejects(run('shortGame', 0), /short game/);
  });

  it('opens the board of a link that is imported', async () => {
    await run('importGame', `Try this: vscode://${ID}/game/13`);
    equal((await run('copyGame')).includes('game: 13\n'), true);
  });

  it('deals the daily game of a date, and none of the future', async () => {
    await run('dailyGame', '2024-02-29');
    const record = await run('copyGame');
    for (const date of ['2999-01-01', '2023-02-29', 7])
      await rejects(run('dailyGame', date), /date|future|come/);
    equal(await run('copyGame'), record);
    equal((await run('statistics')).filter(({ kind }) => kind === 'all').length, 1);
  });

  it('keeps a hundred commands fired without waiting in order', async () => {
    await run('importGame', upTo(0));
    await Promise.all(
      line.slice(0, 25).flatMap((move) => [run('move', move), run('hint'), run('undo'), run('redo')]),
    );
    equal(await moves(), line.slice(0, 25));
  });
}

/** Gives the host its verdict, and leaves each test's result in the open folder for the runner outside. */
export async function runAndReport(mocha) {
  const results = [];
  await new Promise((resolve) =>
    mocha
      .run(resolve)
      .on('pass', ({ title, duration }) => results.push({ title, duration }))
      .on('fail', ({ title }, error) => results.push({ title, error: error.message })),
  );
  const report = {
    host: typeof process === 'object' && process.versions?.node ? 'node' : 'web',
    version: vscode.version,
    results,
  };
  await vscode.workspace.fs.writeFile(
    vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, 'report.json'),
    new TextEncoder().encode(JSON.stringify(report)),
  );
  if (results.some(({ error }) => error)) throw new Error('Tests failed in the extension host.');
}
