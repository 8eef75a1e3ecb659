import * as v from 'valibot';
import { isMove, type Move } from '../engine/notation';
import type { GameStore, Journal, JournalEntry } from '../game/game-store';
import { TaskQueue } from '../game/task-queue';

const lineSchema = v.object({
  steps: v.array(v.pipe(v.array(v.custom<Move>(isMove)), v.nonEmpty())),
  cursor: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  /** Whether a move has been shown since the line was last begun. */
  shown: v.boolean(),
});

export type SavedLine<Facts> = v.InferOutput<typeof lineSchema> & Facts;

export interface Opened<Facts> {
  readonly facts: Facts;
  /** The id of a saved line that the player chose to begin again. It stays as it is until they move. */
  readonly afreshOver?: string;
}

/**
 * Each level, or each puzzle, as it was left. `Facts` name it, and hold what else its feature keeps. A read that fails
 * rejects with `Refused`.
 */
export class SavedLines<Facts extends object> {
  /** All that reads and then writes a line takes its turn here. */
  readonly queue = new TaskQueue();
  private readonly lines: Journal<SavedLine<Facts>>;
  /** Opening is noted apart from play, so that it can never replace any. */
  private readonly opened: Journal<Opened<Facts>>;

  constructor(
    store: GameStore,
    private readonly name: string,
    private readonly factsSchema: v.GenericSchema<unknown, Facts>,
    private readonly keyOf: (facts: Facts) => string,
  ) {
    this.lines = store.journal(name, v.intersect([lineSchema, factsSchema]));
    this.opened = store.journal(
      'opened',
      v.object({ facts: factsSchema, afreshOver: v.optional(v.string()) }),
    );
  }

  read(facts: Facts): Promise<JournalEntry<SavedLine<Facts>> | undefined> {
    return this.lines.entry(this.keyOf(facts));
  }

  async all(isWanted?: (key: string) => boolean): Promise<SavedLine<Facts>[]> {
    return (await this.lines.entries(isWanted)).map(({ value }) => value);
  }

  write(saved: SavedLine<Facts>): Promise<void> {
    return this.lines.add(saved, this.keyOf(saved));
  }

  factsOf(saved: SavedLine<Facts>): Facts {
    return v.parse(this.factsSchema, saved);
  }

  /** The one that was opened or played last, in any window. */
  async last(): Promise<Opened<Facts> | undefined> {
    const [opened, played] = await Promise.all([this.opened.entry(this.name), this.lines.entry()]);
    return played && played.order > (opened?.order ?? 0)
      ? { facts: this.factsOf(played.value) }
      : opened?.value;
  }

  noteOpened(opened: Opened<Facts>): Promise<void> {
    return this.opened.add(opened, this.name);
  }
}
