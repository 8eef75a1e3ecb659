import * as v from 'valibot';
import { foldable, folded } from './fold';
import { ledgerOf } from './ledger';
import { EMPTY_SUMMARY, unionOf, type Summary } from './summary';
import {
  readSummary,
  storedSchema,
  writeLasting,
  writeTotals,
  type StoredSummary,
  type SummaryTrouble,
} from './summary-format';
import type { Totals } from './tallies';

/** All extensions share about 100 kB of Settings Sync, and past that the user's whole sync fails. */
const MOST_BYTES = 15_800;
/** A listed game takes about this many bytes. */
const BYTES_OF_A_GAME = 15;
/** When nothing is left to fold, the room for tails and fates is halved, down to this. */
const LEAST_ROOM = 1 / 256;

/** One key of the editor's global state. */
export interface StateValue {
  get(): unknown;
  set(value: unknown): PromiseLike<void>;
}

/** Settings Sync may replace its value at any time, even while Count is not running. So it has a copy that is not synced. */
export interface SyncedValue extends StateValue {
  readonly copy: StateValue;
}

/** Keeps the summary in the editor's global state. It does nothing until it is asked. */
export class SummaryKeeper {
  /** Why the synced value is being left alone, as of the last look. */
  trouble?: SummaryTrouble;

  private known = EMPTY_SUMMARY;
  private readonly places: { readonly state: StateValue; json?: string; trouble?: SummaryTrouble }[];
  /** What the synced value and its copy should hold. Nothing if that has to be worked out afresh. */
  private due?: { stored: StoredSummary; json: string }[];

  constructor(
    synced: SyncedValue,
    private readonly onFault: (error: unknown) => void,
  ) {
    this.places = [{ state: synced }, { state: synced.copy }];
  }

  get isInUse(): boolean {
    return this.known !== EMPTY_SUMMARY;
  }

  /** Takes up what Settings Sync or another window has put there. That costs next to nothing if none has. */
  look(): Summary {
    const learnt = new Set(this.due?.map(({ json }) => json));
    for (const place of this.places) {
      const value = place.state.get();
      const json = JSON.stringify(value) as string | undefined;
      if (json === place.json) continue;
      const read = json === undefined || learnt.has(json) ? undefined : readSummary(value);
      Object.assign(place, { json, trouble: typeof read === 'string' ? read : undefined });
      if (typeof read !== 'object') continue;
      learnt.add(json!);
      // The usual start: both hold what this machine wrote last, and nothing is due.
      const isAsWritten = !this.isInUse && json!.length <= MOST_BYTES && v.is(storedSchema, value);
      this.due = isAsWritten ? this.places.map(() => ({ stored: value, json: json! })) : undefined;
      this.known = this.isInUse ? unionOf(this.known, read) : read;
    }
    this.trouble = this.places[0].trouble;
    return this.known;
  }

  /**
   * Adds to all that is known, and writes that back, but never over a value that was not understood.
   * `totals` take the place of the known ones, and must have been joined with them just now.
   */
  merge(more?: Partial<Summary>, totals?: Totals): Summary {
    this.look();
    if (more || !this.due) {
      const union = unionOf(this.known, more ?? {});
      const { summary, values } = fitted(
        { ...union, totals: totals ?? union.totals },
        this.due && this.known.totals,
      );
      // A summary that could not be read back would be left alone for good.
      if (!values.every((each) => v.is(storedSchema, each)))
        throw new Error(`Unreadable summary: ${JSON.stringify(values[0])}`);
      this.known = summary;
      this.due = values.map((stored) => ({ stored, json: JSON.stringify(stored) }));
    }
    for (const [index, { state, json, trouble }] of this.places.entries()) {
      const due = this.due[index];
      if (!trouble && json !== due.json) state.set(due.stored).then(undefined, this.onFault);
    }
    return this.known;
  }
}

/** Folds games until the summary fits. The values are for the synced key, and for its copy. */
function fitted(summary: Summary, fittedBefore?: Totals): { summary: Summary; values: StoredSummary[] } {
  const lasting = writeLasting(summary);
  const write = (totals: Totals): StoredSummary => ({ ...lasting, ...writeTotals(totals) });
  const excessOf = (stored: StoredSummary): number => JSON.stringify(stored).length - MOST_BYTES;
  let { totals } = summary;
  if (totals !== fittedBefore)
    totals = folded(totals, foldable(totals, 1).slice(0, -MOST_BYTES / BYTES_OF_A_GAME), 1);
  let whole = write(totals);
  for (let room = 1; excessOf(whole) > 0 && room > LEAST_ROOM; whole = write(totals)) {
    const oldest = foldable(totals, room);
    if (oldest.length === 0) room /= 2;
    totals = folded(totals, oldest.slice(0, 20 + excessOf(whole) / BYTES_OF_A_GAME), room);
  }
  let synced = whole;
  for (let cut = totals; excessOf(synced) > 0; synced = write(cut)) cut = withoutLeastLanes(cut);
  return { summary: { ...summary, totals }, values: [synced, whole] };
}

/** The last resort, after hundreds of installations: the lanes with the fewest games stay on the machines that know them. */
function withoutLeastLanes({ games, lanes, streaks }: Totals): Totals {
  const sizes = new Map([...lanes].map(([lane, marks]) => [lane, marks.at(-1)?.sums[0] ?? 0]));
  for (const { lane } of games.values()) sizes.set(lane, (sizes.get(lane) ?? 0) + 1);
  const bySize = [...sizes].sort((one, other) => one[1] - other[1] || (one[0] < other[0] ? -1 : 1));
  const kept = new Set(bySize.slice(Math.ceil(sizes.size / 20)).map(([lane]) => lane));
  const keptLanes = new Map([...lanes].filter(([lane]) => kept.has(lane)));
  const ledger = ledgerOf(
    [...games.values()].filter(({ lane }) => kept.has(lane)),
    keptLanes,
  );
  return { ...ledger, streaks: kept.size > 0 ? streaks : EMPTY_SUMMARY.totals.streaks };
}
