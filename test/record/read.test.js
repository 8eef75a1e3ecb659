import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { pileCodes } from '../../src/engine/layout';
import { readRecordFile } from '../../src/cli/files';
import { parseTypedMove } from '../../src/record/typed-move';
import { readRecord } from '../../src/record/read';
import { RecordError, writeRecord } from '../../src/record/record';
import { SEEDED, randomGame } from '../support/games';
import { clean, expected, gist, movesLine, pileLines, refused } from './samples';

const readFile = (name) => readRecordFile(readFileSync(`test/fixtures/typed/${name}`));

describe('the record reader', () => {
  const files = readdirSync('test/fixtures/typed');
  for (const name of files.filter((each) => !each.startsWith('wrong-')))
    it(`reads ${name}, and skips nothing`, () => {
      assert.deepEqual(gist(readFile(name)), expected);
      assert.equal(readFile(name).skipped, undefined);
    });

  const WRONG = {
    'wrong-windows-1251.txt': /line \d: some characters could not be read; save the file as UTF-8/,
    'wrong-empty.txt': /holds no piles/,
    'wrong-missing-pile.txt': /pile 5 is missing.*line 9/,
    'wrong-newer-format.txt': /line 2: format 99 comes from a newer version/,
    'wrong-pile-twice.txt': /line 7: pile 4 is given twice, first on line 6/,
    'wrong-rank-count.txt': /nine 7s and seven aces.*line 3, 4, 8, 9/,
    'wrong-twelve-cards.txt': /line 6: pile 4 has 12 cards/,
    'wrong-unknown-card.txt': /line 5: “14X” in pile 3 is not a card/,
    'wrong-unknown-move.txt': /line 11: move 13, “9z”/,
  };
  for (const name of files.filter((each) => each.startsWith('wrong-')))
    it(`refuses ${name}`, () => assert.throws(() => readFile(name), WRONG[name]));

  const ALIKE = {
    'old Mac line ends': clean.replaceAll('\n', '\r'),
    'a quoted mail': clean.replace(/^/gm, '> '),
    'bullets and bold labels': clean.replace(/^(\d|moves):/gm, '- **$1:**'),
    'a spreadsheet with a header row': [
      'pile,1,2,3,4,5,6,7,8,9,10,11,12,13',
      ...pileLines.map((line) => line.replace(/:? /g, ',')),
      movesLine.replace(/:? /g, ','),
    ].join('\n'),
    'a Markdown table': [...pileLines.map((line) => `| ${line.replace(/:? /g, ' | ')} |`), movesLine].join(
      '\n',
    ),
    'quoted cells': clean.replace(/(\w+[SHDC])\b/g, '"$1"'),
    'suits first': clean.replace(/\b(10|[2-9AJQK])([SHDC])\b/g, '$2$1'),
    'suit symbols apart from their ranks': clean.replace(/\b(10|[2-9AJQK])[SHDC]\b/g, '$1 ♠'),
    'Russian labels and words': clean
      .replace(/^(\d):/gm, 'Стопка $1:')
      .replace('moves', 'Ходы')
      .replace('deal', 'разбор'),
    'arrows in the moves': clean.replace(movesLine, movesLine.replace(/ (\w)(\w)\b/g, ' $1 → $2')),
    'numbered moves': [
      ...pileLines,
      'moves:',
      ...expected.moves.map((move, index) => `${index + 1}. ${move}`),
    ].join('\n'),
    'moves with no label': clean.replace('moves: ', ''),
    'the moves before the piles': [movesLine, ...pileLines].join('\n'),
    'talk before and after': `Game of 5 May 2026\n1. My first try\n${clean}\nThanks, and a bad deal to you all!\nok\n`,
    'other keys': clean.replace('format: 1', 'format: 1\ndate: 2026-05-05\nplayer: 3e'),
    comments: clean.replace('4:', '# checked twice\n4:').replace('deal', 'deal # at last\n'),
    'zero-width marks': clean.replaceAll(' ', '\u200b '),
  };
  for (const [name, text] of Object.entries(ALIKE))
    it(`reads ${name}`, () => assert.deepEqual(gist(readRecord(text)), expected));

  const inUtf16 = (text) => [Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()];

  it('reads UTF-16 in either byte order by its mark', () => {
    for (const bytes of inUtf16(`\ufeff${clean}`)) assert.deepEqual(gist(readRecordFile(bytes)), expected);
  });

  it('refuses a file in another encoding, though only the title that turns its piles over is lost', () => {
    const piles = `\n${pileLines.join('\n')}`;
    const inWindows1251 = Buffer.concat([Buffer.from('f1ede8e7f320e2e2e5f0f5', 'hex'), Buffer.from(piles)]);
    assert.equal(new TextDecoder('windows-1251').decode(inWindows1251), `снизу вверх${piles}`);
    for (const bytes of [inWindows1251, ...inUtf16(`снизу вверх${piles}`)])
      assert.throws(() => readRecordFile(bytes), /line 1: some characters could not be read; save .* UTF-8/);
  });

  it('gives cards typed without suits two of each suit', () => {
    const cards = pileCodes(readFile('ranks-only.txt').layout).join(' ').split(' ');
    assert.deepEqual(
      new Set(cards.map((card) => cards.filter((other) => other === card).length)),
      new Set([2]),
    );
  });

  it('names an illegal move, its line and the sum', () =>
    refused(`${clean}3b`, /^line 12: move 13, 3b: column b needs an? \w+: \d+ \+ \d+/));
  it('never skips a faulty line of moves', () => {
    for (const line of ['9z', '5b oops', '5b db and then some more words', '3x 4y'])
      refused(`${clean}${line}`, /^line 12: move 1\d/);
  });
  it('refuses a Cyrillic letter that could mean two columns', () =>
    refused(clean.replace('6a', '6а'), /move 2.*either of two columns/));
  it('refuses a ninth pile and a second record', () => {
    refused(
      clean.replace('moves', '9: 2H QC 5H 8H 8D 6D 8H QH 4D 4C JC 4H 3D\nmoves'),
      /line 11: there is no pile 9/,
    );
    refused(clean + clean, /line 14: pile 1 is given twice/);
  });

  it('believes a game number only if it gives the layout', () => {
    assert.equal(readRecord(writeRecord(randomGame(7, 0))).number, 7);
    assert.equal(readRecord(writeRecord({ ...randomGame(7, 0), number: 8 })).number, undefined);
  });

  it('quotes no link or icon back', () => {
    for (const markup of [
      '[x](command:workbench.action.quit)',
      '$(bug)',
      '<img/src=x>',
      'https://example.com/a',
    ]) {
      for (const text of [clean.replace('KC', markup), clean.replace('6a', markup)]) {
        assert.throws(
          () => readRecord(text),
          (error) => error instanceof RecordError && !/\]\(|\$\(|:\/\//.test(error.message),
        );
      }
    }
  });

  it('reads back whatever the writer writes', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 2 ** 32 - 1 }), fc.nat(200), (number, length) => {
        const game = randomGame(number, length);
        assert.deepEqual(readRecord(writeRecord(game)), game);
      }),
      SEEDED,
    );
  });
});

describe('a move typed at a prompt', () => {
  it('may be in any case and on the Russian layout', () => {
    assert.deepEqual(['3B', ' 3-b ', '3и', 'иа', 'DEAL', 'вуфд', 'разбор'].map(parseTypedMove), [
      '3b',
      '3b',
      '3b',
      'bf',
      'deal',
      'deal',
      'deal',
    ]);
    assert.deepEqual(['9a', '3', 'a3', '3bb', ''].filter(parseTypedMove), []);
  });
});
