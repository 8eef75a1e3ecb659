import assert from 'node:assert/strict';
import { readRecordFile } from '../../src/cli/files';
import { checkRecord, readRecord } from '../../src/record/read';
import { clean, expected, gist, movesLine, pileLines, piles, refused } from './samples';

const layout = pileLines.join('\n');
const underlined = (text) =>
  checkRecord(text).faults.map(({ spans }) => spans.map(({ start, end }) => text.slice(start, end)).join());

/** The line in each place where a move may stand, with its number and the moves before it. */
const placesOf = (line) => [
  { text: `${clean}${line}`, number: 12, before: 12 },
  { text: `${layout}\nmoves:\n${line}\n3e`, number: 10, before: 0 },
  { text: `${layout}\n${line}`, number: 9, before: 0 },
  { text: `Ходы:\n3e\n${line}\n${layout}`, number: 3, before: 1 },
];
const skippedIn = (text) => readRecord(text).skipped;

describe('a line that stands where a move may', () => {
  it('is refused if it is shaped like moves, and one is mistyped', () => {
    const slips = '2gg 26 3 3ee 3! 3:e 3/e 3=e 3.e 3,e 33e 7H deel Deel del DEEL 3ии 3ж'.split(' ');
    for (const slip of [...slips, '13. 3e 3ee', '- 2gg', '2gg # note', '3x and so on']) {
      for (const { text, number } of placesOf(slip)) refused(text, new RegExp(`^line ${number}: move \\d`));
    }
    for (const { text, number, before } of placesOf('2gg'))
      refused(text, new RegExp(`^line ${number}: move ${before + 1}, “2gg”: that is not a move`));
  });

  it('is otherwise reported as skipped, whether it is a slip or talk', () => {
    const lines = [
      ...'e edd bff e3 e:d 3e6a 26. zd xyzzy dael dea deall undo разбр Рзабор'.split(' '),
      ...['3 to e', '3 e', '6: a', 'e to d', 'pile 3 to column e', 'play 3 on e', 'Move 13: 3e', '13. 3ee'],
      ...['3 на e', 'Put the 7 of hearts on column e', 'из стопки 3 в колонку e', 'deel again 3e'],
      ...['My moves: 3h', 'more moves: 5a', 'dea l', '2gg oops sorry', 'Game over 3h', 'format: 1 3h'],
      ...['Nice', 'nice', 'Thanks!', 'Bob', 'ok', 'Спасибо', 'Can this be won?', 'I think 3e was a mistake'],
      ...['25.12.2026', '5.5.26', '5 May 2026, 14:30', 'Score: 26', 'Won in 97 moves', 'P.S. I gave up'],
      ...['Можно ли это выиграть?', 'Я не знаю, что делать', 'Sent from my phone', 'А у вас?', '14.'],
    ];
    for (const line of lines) {
      for (const { text, number } of placesOf(line)) assert.deepEqual(skippedIn(text), [number], text);
      assert.deepEqual(gist(readRecord(clean + line)), expected, line);
    }
  });

  it('is not reported if it has no letter or digit, or is a comment with no move in it', () => {
    for (const line of ['---', ':)', '# at last', '// checked twice', 'Count patience', 'game: 7'])
      assert.equal(skippedIn(clean + line), undefined, line);
  });

  it('is reported if a comment or a stray number may hide a move', () => {
    for (const moves of ['#h 6g 5a 1d', '3e #h', '3e # 6a', '3e //6a', '3e 6. 6a', '3e 1. 6a', '1. 3e 6) 6a'])
      assert.deepEqual(skippedIn(`${layout}\nmoves: ${moves}`), [9], moves);
    for (const slip of ['#-h', '# - h', '#->h', '# → h'])
      assert.deepEqual(skippedIn(`${layout}\nmoves: 3-e ${slip}`), [9], slip);
    for (const moves of ['1. 3e 2. 6a 3. 2g', '1) 3e 6a 2) 2g', '1. 3e 6a\n3. 2g\n4.'])
      assert.equal(skippedIn(`${layout}\nmoves: ${moves}`), undefined, moves);
  });

  it('is named beside a later move that is not legal', () =>
    refused(`${layout}\nI began with 3e\ned`, /^line 10: move 1, ed: .*may have been skipped on line 9$/));
});

describe('a line above the moves', () => {
  it('is reported only if it has a first move in it', () => {
    for (const title of ['My moves: 3h', 'I began with 3hh', 'deal', '# 3e 6a', 'My moves: three to h'])
      assert.deepEqual(skippedIn(`${title}\n${layout}`), [1], title);
    for (const title of ['Can this be won?', 'Game of 5 May 2026', 'Nice', 'nice', '#layout'])
      assert.equal(skippedIn(`${title}\n${layout}`), undefined, title);
  });

  it('is not reported if it is a pile’s label', () =>
    assert.equal(skippedIn(`${movesLine}\n${layout.replace(/^(\d): /gm, 'Pile $1:\n')}`), undefined));
});

describe('a backup', () => {
  const backup = { backup: 'count-patience', format: 2, checksum: '0', contents: { games: [] } };
  const CAUSE = /^this is a backup of Count.*use “Restore/;

  it('is refused as one, however it is indented or ordered', () => {
    const sorted = Object.entries(backup).sort();
    for (const entries of [Object.entries(backup), sorted, sorted.toReversed()]) {
      for (const indent of [0, 2]) refused(JSON.stringify(Object.fromEntries(entries), null, indent), CAUSE);
    }
  });

  it('is refused as one though it is too large for a record', () => {
    const text = JSON.stringify({ ...backup, contents: 'x'.repeat(2 ** 20) });
    refused(text, CAUSE);
    assert.throws(() => readRecordFile(Buffer.from(text)), { message: CAUSE });
    const keyLast = JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).reverse()));
    assert.throws(() => readRecordFile(Buffer.from(keyLast)), { message: CAUSE });
  });
});

describe('moves in odd places', () => {
  const moves = expected.moves.join(' ');

  it('are read above the piles, with no key', () =>
    assert.deepEqual(gist(readRecord(`${moves}\n${layout}`)), expected));

  it('are read on the line of a chat’s fence', () =>
    assert.deepEqual(gist(readRecord(`\`\`\`${layout}\n${moves}\`\`\``)), expected));

  it('are read after a fence under their key, and refused without it', () => {
    const fenced = `\`\`\`\n${layout}\n\`\`\`\n`;
    assert.deepEqual(gist(readRecord(`${fenced}moves:\n${expected.moves.join('\n')}`)), expected);
    refused(fenced + moves, /^line 11: these moves stand outside the fenced record/);
    assert.deepEqual(readRecord(`${fenced}3e is my guess`).moves, []);
    assert.deepEqual(skippedIn(`${fenced}3e is my guess`), [11]);
  });
});

describe('a refusal names the real cause', () => {
  it('of a short pile, wherever it stands', () => {
    refused('1: KH KC 7H', /^line 1: pile 1 has 3 cards, not 13/);
    for (const [index, line] of pileLines.entries()) {
      const cause = new RegExp(`^line ${index + 1}: pile ${index + 1} has 3 cards, not 13`);
      const short = piles[index].slice(0, 3).join(' ');
      refused(layout.replace(line, `${index + 1}: ${short}`), cause);
      refused(layout.replace(line, `Стопка ${index + 1}: ${short}`), cause);
      refused(layout.replace(line, short).replace(/^\d: /gm, ''), cause);
    }
    refused(layout.replace(pileLines[0], '1:'), /^line 1: pile 1 has 0 cards/);
  });

  it('of moves with colons', () => {
    refused(`${layout}\nmoves:\n3:e\n6:a`, /^line 10: move 1, “3:e”: that is not a move/);
  });

  it('of unknown cards', () => {
    const unknown = clean.replace(movesLine, '').replace(/(?<=\w)[SHDC]\b/g, 'x');
    refused(unknown, /^line 3: “Kx” in pile 1 is not a card/);
    refused(unknown.replace(/^\d: /gm, ''), /^line 3: “Kx” in pile 1 is not a card/);
    refused(unknown.replace(/:? /g, ','), /^line 3: “Kx” in pile 1 is not a card/);
    refused('1: foo bar', /^line 1: “foo” in pile 1 is not a card/);
  });

  it('of piles that run on in one line', () =>
    refused(piles.flat().join(' '), /^line 1: several piles are run together/));

  it('of a text that is no record', () => refused('1. Buy milk\n2. Call Bob', /holds no piles/));
});

describe('faults for an editor', () => {
  it('are all found at once, each on its own words', () => {
    const text = clean.replace('KC', 'KX').replace('JC', 'Jj').replace('6a', '6 a').replace('deal', 'deel');
    assert.deepEqual(underlined(text), ['KX', 'Jj', '6', 'a', 'deel']);
  });

  it('keep their places after text that tidying shortens or lengthens', () => {
    const text = `\ufeff№ 5…\r\n${layout}`
      .replaceAll('H', '♥\ufe0f')
      .replace('10♥', '１０♥')
      .replace('QD', 'Q?');
    assert.deepEqual(underlined(text), ['Q?']);
    assert.match(checkRecord(text).faults[0].message, /^line 6: /);
  });

  it('mark an illegal move, and every card of a rank that has too many', () => {
    assert.deepEqual(underlined(`${clean}3b`), ['3b']);
    assert.match(underlined(layout.replace('KH', '7S'))[0], /^(7[SHDC],){8}7[SHDC]$/);
  });

  it('tell what is unfinished from what is wrong, and count the ranks still missing', () => {
    const { faults, missing, record } = checkRecord(layout.replace(' 4H 3D', ''));
    assert.equal(record, undefined);
    assert.deepEqual(
      faults.map(({ unfinished }) => unfinished),
      [true],
    );
    assert.deepEqual(missing, [
      { rank: 3, count: 1 },
      { rank: 4, count: 1 },
    ]);
    assert.equal(checkRecord(`${layout} 5H`).faults[0].unfinished, false);
  });
});
