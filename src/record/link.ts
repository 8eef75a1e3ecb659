// Links that open a board. They are only text: Count never fetches one.
import { Refused } from '../text/refused';
import { linkCauses } from './record-words';

/** What a link names. A date is YYYY-MM-DD. Whether there is such a board is for its feature to say. */
export type LinkedBoard =
  | { readonly kind: 'level'; readonly name: number | string }
  | { readonly kind: 'daily'; readonly name: string }
  | { readonly kind: 'short' | 'game'; readonly name: number };

const AUTHORITY = 'count-patience.count-patience';
/** Twice the longest path that names a board. */
const LONGEST_PATH = 32;
/** Room for what the editor and a chat's tracking add after the path. */
const LONGEST_QUERY = 2000;

/** Chats make a link only of an `https:` address, so the editor's own goes inside one. */
export const sharedLink = ({ kind, name }: LinkedBoard): string =>
  `https://vscode.dev/redirect?url=vscode://${AUTHORITY}/${kind}/${name}`;

/** A fork has a scheme of its own, so any will do. The path ends where a sentence or its markup goes on. */
const LINK = new RegExp(
  String.raw`//${AUTHORITY.replace('.', '\\.')}((?:[\w/+…-]|\.(?=\d)){0,${LONGEST_PATH + 1}})`,
  'gi',
);

/** Undoes what chats and mail do to a link. */
function unmangled(text: string): string {
  const character = (code: string, radix: number): string => String.fromCharCode(parseInt(code, radix));
  return (
    text
      // Each service that wraps a link in its own encodes it once more.
      .replace(/%(?:25){0,4}([\da-f]{2})/gi, (_, code: string) => character(code, 16))
      .replace(/&#(x?)([\da-f]{1,4});/gi, (_, x: string, code: string) => character(code, x ? 16 : 10))
      .replace(/\p{Cf}|\\(?=[./-])/gu, '')
      .replace(/[\u2010\u2011]/g, '-')
      // A long line is wrapped after a hyphen or a slash, and a reply puts marks before the rest.
      .replace(/(?<=[/-]|patience\.)[ \r]{0,2}\n[> ]{0,9}/g, '')
  );
}

/** The board that a link's path names, or else why it names none. */
function boardAt(path: string): LinkedBoard | string {
  if (path.length > LONGEST_PATH) return linkCauses.tooLong();
  if (path.includes('…')) return linkCauses.cutShort();
  const [, kind, number, date] =
    /^\/(level|daily|short|game)\/(?:(\d+)|(\d{4}-\d\d-\d\d))[/_]*$/.exec(path.toLowerCase()) ?? [];
  if (date && (kind === 'level' || kind === 'daily')) return { kind, name: date };
  if (number && (kind === 'level' || kind === 'short' || kind === 'game'))
    return { kind, name: Number(number) };
  return linkCauses.noBoard(path.slice(1));
}

/** The board of a link that was clicked. A chat may have taken the end of its sentence into it. */
export function boardOfAddress(path: string, query: string): LinkedBoard {
  const isTooLong = path.length > LONGEST_PATH || query.length > LONGEST_QUERY;
  const board = isTooLong ? linkCauses.tooLong() : boardAt(path.replace(/[.,;:!)\]>*`'"»]+$/, ''));
  if (typeof board === 'string') throw new Refused(board);
  return board;
}

/** The board of the first sound link in a text. Nothing if it has no link, and Refused if it has only wrong ones. */
export function linkedBoardIn(text: string): LinkedBoard | undefined {
  let cause: string | undefined;
  for (const [, path] of unmangled(text).matchAll(LINK)) {
    const board = boardAt(path);
    if (typeof board !== 'string') return board;
    cause ??= board;
  }
  if (cause) throw new Refused(cause);
  return undefined;
}
