/** An intent that cannot be done. Its message says why, in the game's terms, as part of a sentence. */
export class Refused extends Error {}

/** For a `catch` that can do without what was refused. */
export function unlessRefused(error: unknown): undefined {
  if (!(error instanceof Refused)) throw error;
}
