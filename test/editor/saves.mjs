import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';

export const saveFiles = (editor) =>
  readdirSync(path.join(editor.saves, 'games'))
    .sort()
    .map((name) => path.join(editor.saves, 'games', name));

/** A value that changes with each save. */
export const lastSave = (editor) => saveFiles(editor).at(-1);

/** The moves of the current game, as the disk has them. */
export function savedMoves(editor) {
  const { steps, cursor } = JSON.parse(readFileSync(lastSave(editor), 'utf8')).game;
  return steps
    .split(' ')
    .slice(0, cursor)
    .flatMap((step) => step.split('+'));
}
