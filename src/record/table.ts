// Gathers a record's rows, and finds the piles in them: a pile to a row, or a pile to a column.
import { PILE_COUNT, PILE_SIZE } from '../engine/layout';
import { causes } from '../text/records';
import { MANY_CARDS, type Cell } from './cards';
import type { Faults } from './faults';
import { otherEnd, type Order } from './order';
import type { Header, Row } from './rows';
import type { Span } from './source';

/** A pile's cells in the order of the text, and the line that gave it. */
export interface TypedPile extends Span {
  readonly cells: readonly Cell[];
}

/** By pile number, 1 to 8. */
export type TypedPiles = Map<number, TypedPile>;

/** A record with more rows than this is wrong already, so the rest need not be read. */
const MOST_ROWS = 200;

const mostOf = (rows: readonly Row[], test: (row: Row) => boolean): boolean =>
  rows.filter(test).length * 2 > rows.length;

const startsWithNumber = ({ label, cells }: Row): boolean => !label && /^\d{1,2}$/.test(cells[0]?.text ?? '');

/** A spreadsheet's first column numbers the rows with no colon, so only a row's length tells label from card. */
function withBareLabels(rows: Row[], width: number): Row[] {
  const isOneLonger = (row: Row): boolean => startsWithNumber(row) && row.cells.length === width + 1;
  const areLabelled = mostOf(rows, (row) => row.label !== undefined);
  const areNumbered = mostOf(rows, isOneLonger);
  return rows.map((row, index) => {
    if (!startsWithNumber(row)) return row;
    const number = Number(row.cells[0].text);
    const isLabel = areNumbered || (isOneLonger(row) && (areLabelled || number === index + 1));
    if (!isLabel) return row;
    return { ...row, label: { number, length: 0, isPlain: true }, cells: row.cells.slice(1) };
  });
}

/** A header may name one more column at its end, for the rows' numbers or for remarks. Neither holds cards. */
function withoutLastColumn(rows: Row[], header: Header | undefined): Row[] {
  if (!header?.endsWithWord) return rows;
  const width = header.numbers.length;
  const isNumberedLast = ({ label, cells }: Row, index: number): boolean =>
    !label && cells.length === width + 1 && cells[width].text === String(index + 1);
  if (rows.every(isNumberedLast)) return rows.map((row) => ({ ...row, cells: row.cells.slice(0, width) }));
  return rows.map((row) => {
    const remark = row.cells.findIndex(({ card }, index) => index >= width && !card);
    return remark < 0 ? row : { ...row, cells: row.cells.slice(0, remark) };
  });
}

/** Programs often count from 0. */
const countsFromZero = (numbers: readonly (number | undefined)[], count: number): boolean =>
  numbers.length === count && numbers.includes(0) && !numbers.includes(count);

export class Table {
  /** Rows that are certainly part of the layout. */
  readonly #rows: Row[] = [];
  /** Lines that count as rows only if the layout lacks some. */
  readonly #doubtful: Row[] = [];
  #header?: Header & { row: Row };
  #cells = 0;

  constructor(
    private readonly order: Order,
    private readonly faults: Faults,
  ) {}

  get isEmpty(): boolean {
    return this.#rows.length === 0;
  }

  get isOverfull(): boolean {
    return this.#rows.length >= MOST_ROWS;
  }

  /** Whether there are cards enough for a layout, so that what follows is moves or talk. */
  get isWhole(): boolean {
    return this.#cells >= PILE_COUNT * PILE_SIZE;
  }

  addHeader(header: Header, row: Row): void {
    const isRepeated = this.#header?.numbers.join() === header.numbers.join() && !this.#header.mayBeCards;
    if (this.isEmpty && !(this.#header && header.mayBeCards)) this.#header = { ...header, row };
    else if (header.mayBeCards && !isRepeated) this.add(row);
  }

  add(row: Row): void {
    if (this.continuePile(row)) return;
    this.#rows.push(row);
    this.#cells += row.cells.length;
  }

  addDoubtful(row: Row): void {
    if (this.#doubtful.length >= MOST_ROWS) this.#doubtful.shift();
    this.#doubtful.push(row);
  }

  /** Joins cards to the labelled pile above them if they fit it, as when a label has a line to itself. */
  continuePile(row: Row): boolean {
    if (row.label || row.cards === 0 || row.cards * 2 < row.cells.length) return false;
    const lastRow = this.#rows.at(-1);
    const lastDoubtful = this.#doubtful.at(-1);
    const isDoubtful = lastDoubtful !== undefined && lastDoubtful.start > (lastRow?.start ?? -1);
    const above = isDoubtful ? lastDoubtful : lastRow;
    if (!above?.label?.isPlain || above.cards < above.cells.length) return false;
    if (above.cells.length + row.cells.length > PILE_SIZE) return false;
    // Eight cards under a lone label are the first row of a table of columns, which a title may have named.
    if (above.cells.length === 0 && row.cells.length === PILE_COUNT) return false;

    (isDoubtful ? this.#doubtful : this.#rows).pop();
    this.#cells += row.cells.length + (isDoubtful ? above.cells.length : 0);
    const cells = [...above.cells, ...row.cells];
    this.#rows.push({ ...above, end: row.end, cells, cards: above.cards + row.cards });
    return true;
  }

  piles(): TypedPiles {
    const seen = this.isEmpty ? this.#doubtful : this.#rows;
    const areNarrow = mostOf(seen, ({ cards }) => Math.abs(cards - PILE_COUNT) <= 1);
    const headsPiles = this.#header?.numbers.length === PILE_COUNT;
    return areNarrow && (seen.length > PILE_COUNT || headsPiles)
      ? this.#pilesInColumns()
      : this.#pilesInRows();
  }

  /** The rows in the order of the text, made up towards `count` with the likeliest of the doubtful ones. */
  #rowsUpTo(count: number): Row[] {
    const rows = [...this.#rows];
    const header = this.#header;
    const mayBeFirstRow = header?.mayBeCards && header.numbers.length + count === PILE_COUNT + PILE_SIZE;
    const lookAlike = mostOf(rows, ({ label, cells }) => !label && cells.length === header?.numbers.length);
    if (mayBeFirstRow && lookAlike && rows.length === count - 1) {
      rows.push(header.row);
      this.#header = undefined;
    }
    const areLabelled = mostOf(rows, ({ label }) => label !== undefined);
    const likelihood = ({ cards, cells }: Row): number =>
      cards + (cells.length >= MANY_CARDS ? MANY_CARDS : 0);
    for (const row of [...this.#doubtful].sort((one, other) => likelihood(other) - likelihood(one))) {
      const number = row.label?.number;
      const isWanted =
        number === undefined
          ? !areLabelled
          : number >= 1 && number <= count && !rows.some(({ label }) => label?.number === number);
      if (isWanted && rows.length < count) rows.push(row);
    }
    return rows.sort((one, other) => one.start - other.start);
  }

  #pilesInRows(): TypedPiles {
    const rows = withBareLabels(withoutLastColumn(this.#rowsUpTo(PILE_COUNT), this.#header), PILE_SIZE);
    const header = this.#header;
    if (header && header.numbers[0] > header.numbers[1]) this.order.show('bottom');
    for (const row of header ? [header.row, ...rows] : rows) {
      const marked = row.mark && (row.mark.leads ? row.mark.end : otherEnd(row.mark.end));
      const first = row.first ?? marked;
      if (first) this.order.say(first, row);
    }

    const labels = rows.map(({ label }) => label?.number);
    const shift = countsFromZero(labels, PILE_COUNT) ? 1 : 0;
    const piles: TypedPiles = new Map();
    for (const [index, row] of rows.entries()) {
      const number = row.label ? row.label.number + shift : index + 1;
      const earlier = piles.get(number);
      if (number < 1 || number > PILE_COUNT) {
        this.faults.add(row, causes.noSuchPile(number));
      } else if (earlier) {
        this.faults.add(row, causes.pileTwice(number, this.faults.lineOf(earlier)));
      } else {
        piles.set(number, row);
        this.#checkPile(row, number);
      }
    }
    return piles;
  }

  #checkPile(row: Row, number: number): void {
    const count = row.cells.length;
    if (row.cards >= 2 * PILE_SIZE) {
      this.faults.add(row, causes.pilesRunOn());
    } else if (this.#checkCards(row.cells, () => number) && count !== PILE_SIZE) {
      this.faults.add(row, causes.pileSize(number, count), { unfinished: count < PILE_SIZE });
    }
  }

  #pilesInColumns(): TypedPiles {
    const rows = withBareLabels(withoutLastColumn(this.#rowsUpTo(PILE_SIZE), this.#header), PILE_COUNT);
    const headed = this.#header?.numbers.length === PILE_COUNT ? this.#header.numbers : undefined;
    const shift = headed && countsFromZero(headed, PILE_COUNT) ? 1 : 0;
    const pileAt = (column: number): number => (headed?.[column] ?? column + 1 - shift) + shift;
    this.#readOrderOfColumns(rows);

    for (const row of rows) {
      const count = row.cells.length;
      if (count === PILE_COUNT) this.#checkCards(row.cells, pileAt);
      else this.faults.add(row, causes.rowSize(count), { unfinished: count < PILE_COUNT });
    }
    const last = rows[Math.min(rows.length - 1, PILE_SIZE)];
    if (rows.length !== PILE_SIZE) {
      this.faults.add(last, causes.rowCount(rows.length), { unfinished: rows.length < PILE_SIZE });
    }

    const piles: TypedPiles = new Map();
    for (let column = 0; column < PILE_COUNT; column++) {
      const cells = rows.flatMap((row) => row.cells[column] ?? []);
      piles.set(pileAt(column), { start: last.start, end: last.end, cells });
    }
    return piles;
  }

  #readOrderOfColumns(rows: Row[]): void {
    for (const [index, row] of rows.entries()) {
      if (row.mark) this.order.say(index * 2 < rows.length ? row.mark.end : otherEnd(row.mark.end), row);
    }
    if (this.#header?.row.first) this.order.say(this.#header.row.first, this.#header.row);

    const numbered = rows.flatMap((row) => (row.label ? [{ row, number: row.label.number }] : []));
    const descend = numbered.length > 1 && numbered[0].number > numbered[numbered.length - 1].number;
    if (descend) this.order.show('bottom');
    const misplaced = numbered.find(({ number }, index) => {
      const previous = numbered[index - 1]?.number;
      return index > 0 && (descend ? number >= previous : number <= previous);
    });
    if (misplaced) this.faults.add(misplaced.row, causes.rowOutOfOrder(misplaced.number));
  }

  /** True if every cell is a card. */
  #checkCards(cells: readonly Cell[], pileAt: (index: number) => number): boolean {
    for (const [index, cell] of cells.entries()) {
      if (cell.card) continue;
      this.faults.add(cell, causes.notACard(cell.text, pileAt(index)));
      if (this.faults.isFull) break;
    }
    return cells.every(({ card }) => card);
  }
}
