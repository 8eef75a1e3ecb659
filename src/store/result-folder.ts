import { KINDS } from '../game/game';
import { EVENTS, type History, type Outcome } from '../game/results';
import type { Files } from './files';

const FOLDER = 'results';
const FORMAT = 'v1';

/**
 * Results are empty files whose names say everything. A name cannot be written in part, two windows that write
 * the same result write the same file, and all the statistics come from one listing.
 */
export class ResultFolder {
  private readonly unwritten = new Set<string>();
  private readonly written = new Set<string>();

  constructor(private readonly files: Files) {}

  get pending(): boolean {
    return this.unwritten.size > 0;
  }

  add({ game, event, kind, number, at }: Outcome): void {
    const name = [FORMAT, game, event, kind, number, at].join('-');
    if (!this.written.has(name)) this.unwritten.add(name);
  }

  /** A reset hides the earlier results and deletes none, since they also keep deals from repeating. */
  addReset(at: number): void {
    this.unwritten.add([FORMAT, 'reset', at].join('-'));
  }

  async flush(): Promise<void> {
    for (const name of [...this.unwritten]) {
      await this.files.write(`${FOLDER}/${name}`, new Uint8Array());
      this.unwritten.delete(name);
      this.written.add(name);
    }
  }

  /** What is on the disk, with what is waiting to get there. */
  async history(): Promise<History> {
    const onDisk = await this.files.list(FOLDER).catch(() => [...this.written]);
    const results: Outcome[] = [];
    let resetAt = 0;
    for (const name of new Set([...onDisk, ...this.unwritten])) {
      const [format, game, ...fields] = name.split('-');
      const [event, kind] = [
        EVENTS.find((known) => known === fields[0]),
        KINDS.find((known) => known === fields[1]),
      ];
      const at = Number(fields.at(-1));
      if (format !== FORMAT || !Number.isSafeInteger(at)) continue;
      if (game === 'reset') resetAt = Math.max(resetAt, at);
      else if (event && kind) results.push({ game, event, kind, number: Number(fields[2]), at });
    }
    const ordered = results.map((result) => ({
      ...result,
      order: result.at,
      format: 1,
      cleared: result.at <= resetAt,
    }));
    return { results: ordered.sort((one, other) => one.order - other.order), resetOrder: resetAt, resetAt };
  }
}
