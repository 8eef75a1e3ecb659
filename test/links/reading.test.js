import assert from 'node:assert/strict';
import { boardOfAddress, linkedBoardIn, sharedLink } from '../../src/record/link';
import { readRecordOrLink } from '../../src/record/read';
import { clean, expected, gist } from '../record/samples';

const BOARDS = [
  { kind: 'level', name: 57 },
  { kind: 'level', name: '2027-01-01' },
  { kind: 'daily', name: '2027-01-01' },
  { kind: 'short', name: 1717 },
  { kind: 'game', name: 13 },
];
const OWN = 'vscode://count-patience.count-patience';
const inner = (link) => new URL(link).searchParams.get('url');
const encoded = (link) => `https://vscode.dev/redirect?url=${encodeURIComponent(inner(link))}`;

const MANGLED = {
  alone: (link) => link,
  'in the editor’s own scheme': inner,
  'in a fork’s scheme': (link) => inner(link).replace('vscode:', 'vscodium:'),
  encoded: encoded,
  'under a result, with reactions after it': (link) =>
    `Ann  10:42\nCount · 3 tries\n🟥🟥🟩\n${link}\n7\n2 replies`,
  'on one line': (link) => `Count · 3 tries 🟥🟥🟩 ${link} 2 replies`,
  'at the end of a sentence': (link) => `Try this (${link}).`,
  'before a full stop and no space': (link) => `${link}.Then tell me`,
  'in Russian quotes': (link) => `Попробуй «${link}»!`,
  'in Slack’s brackets': (link) => `<${link}|Count>`,
  'in Markdown, with its text cut short': (link) => `[${link.slice(0, -1)}…](${link})`,
  'in emphasis and in code': (link) => `_${link}_ or \`${link}\``,
  'with Markdown’s escapes': (link) => link.replace(/[.-]/g, '\\$&'),
  'in JSON': (link) => JSON.stringify({ text: link }).replaceAll('/', '\\/'),
  'in HTML': (link) => `<a href="${link.replaceAll('/', '&#x2F;')}">play</a>`,
  'in a mail filter’s link': (link) =>
    `https://filter.example/?url=${encodeURIComponent(encoded(link))}&data=05%7C`,
  'with tracking added': (link) => `${link}&utm_source=chat`,
  'with a slash added': (link) => `${link}/`,
  'with invisible breaks': (link) => link.replace(/[/.-]/g, '$&\u200b').replace('patience', 'pa\u00adtience'),
  'with hyphens that do not break': (link) => link.replaceAll('-', '\u2011'),
  'wrapped in a quoted mail': (link) => `> ${link.replace(/-|(?<=[a-z])\//g, '$&\r\n> ')}\r\n> 5 minutes`,
  'in capitals': (link) => link.toUpperCase(),
};

describe('a link', () => {
  it('is shared inside an address that chats keep', () =>
    assert.equal(sharedLink(BOARDS[0]), `https://vscode.dev/redirect?url=${OWN}/level/57`));

  for (const [name, mangle] of Object.entries(MANGLED)) {
    it(`is found ${name}`, () =>
      assert.deepEqual(
        BOARDS.map((board) => readRecordOrLink(mangle(sharedLink(board)))),
        BOARDS,
      ));
  }

  it('gives way to a record in the same text, whose moves would be lost', () => {
    for (const link of [sharedLink(BOARDS[4]), `${OWN}/nothing`])
      assert.deepEqual(gist(readRecordOrLink(`# ${link}\n${clean}`)), expected);
  });

  it('is not seen in other addresses and paths', () => {
    for (const text of [
      'vscode://other.extension/level/57',
      'globalStorage/count-patience.count-patience/game/1',
    ])
      assert.equal(linkedBoardIn(text), undefined);
  });

  it('is refused with its cause if it names no board', () => {
    const paths = ['', 'level', 'level/', 'level/5x', 'level/-1', 'level/5.5', 'level/5/7', 'daily/13'];
    for (const path of [...paths, 'game/2027-01-01', 'daily/2027-1-1', 'puzzle/3']) {
      const cause = { message: new RegExp(`^the link ends in “${path}”, which is no board`) };
      assert.throws(() => readRecordOrLink(`See ${OWN}/${path}`), cause);
      assert.throws(() => boardOfAddress(`/${path}`, ''), cause);
    }
    assert.throws(() => readRecordOrLink(`${OWN}/level/5…`), /cut short/);
  });

  it('is refused if it is overlong', () => {
    assert.throws(() => readRecordOrLink(`${OWN}/game/${'1'.repeat(100_000)}`), /link is too long/);
    assert.throws(() => readRecordOrLink(`${OWN}/game/${'1'.repeat(2 ** 20)}`), /larger than 1 MB/);
    assert.throws(() => boardOfAddress(`/game/${'1'.repeat(100)}`, ''), /link is too long/);
    assert.throws(() => boardOfAddress('/game/1', 'x'.repeat(100_000)), /link is too long/);
  });

  it('that was clicked may end in its sentence’s marks, and its text stays text', () => {
    assert.deepEqual(boardOfAddress('/level/57).', 'windowId=2'), BOARDS[0]);
    assert.throws(
      () => boardOfAddress('/[a](command:b)$(c)d', ''),
      ({ message }) => /no board/.test(message) && !/[\]$]\(/.test(message),
    );
  });
});
