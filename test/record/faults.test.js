import assert from 'node:assert/strict';
import { checkRecord, readRecord } from '../../src/record/read';
import { clean, expected, gist, movesLine, pileLines, piles, refused } from './samples';

const layout = pileLines.join('\n');
const underlined = (text) =>
  checkRecord(text).faults.map(({ spans }) => spans.map(({ start, end }) => text.slice(start, end)).join());

describe('a mistyped move on a line of its own', () => {
  const slips = [
    ...'2gg 26 3 e 3ee edd bff e3 3! 3:e e:d 3/e 3=e 3.e 3,e 33e 3e6a 26. 7H zd xyzzy'.split(' '),
    ...'deel Deel dael del dea deall DEEL undo разбр Рзабор 3ии 3ж'.split(' '),
    ...['3 to e', '3 e', 'e to d', 'pile 3 to column e', 'play 3 on e', 'Move 13: 3e', '13. 3ee', '- 2gg'],
    ...[
      '3 на e',
      'Put the 7 of hearts on column e',
      'положить семёрку в колонку e',
      'из стопки 3 в колонку e',
      'deel again 3e',
      '2gg oops sorry',
      '2gg # note',
    ],
  ];

  it('is refused with its line, wherever it stands among the moves', () => {
    for (const slip of slips) {
      refused(`${clean}${slip}`, /^line 12: move 13, /);
      refused(`${layout}\nmoves:\n${slip}\n3e`, /^line 10: move 1, /);
      refused(`${layout}\n${slip}`, /^line 9: move 1, /);
      refused(`Ходы:\n3e\n${slip}\n${layout}`, /^line 3: move 2, /);
    }
  });

  it('is quoted whole', () => refused(`${clean}3 to e`, /move 13, “3 to e”: that is not a move/));

  it('is not seen in talk', () => {
    const talk = ['Thanks!', 'Bob', 'ok', 'Спасибо', 'Can this be won?', 'I think 3e was a mistake', '13.'];
    talk.push('25.12.2026', '5 May 2026, 14:30', 'Score: 26', 'Won in 97 moves', '---', ':)', '\nenjoy');
    talk.push(
      'Можно ли это выиграть?',
      'Я не знаю, что делать',
      'Sent from my phone',
      'P.S. I gave up',
      'А у вас?',
    );
    for (const line of talk) assert.deepEqual(gist(readRecord(clean + line)), expected, line);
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
    refused(`${layout}\n6: a`, /^line 9: move 1, “6: a”: that is not a move/);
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
