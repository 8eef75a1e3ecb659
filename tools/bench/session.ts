// The session over a real folder and the real worker, with no editor around it.
import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { createApp } from '../../src/app';
import { DEFAULT_SETTINGS } from '../../src/protocol/table-view';
import { diskFiles } from '../../src/host/node/disk-files';
import { nodeThread } from '../../src/host/node/thread';
import type { Session } from '../../src/session/session';
import type { Files } from '../../src/store/storage';
import { FileStore } from '../../src/store/file-store';
import type { StateValue } from '../../src/progress/summary-keeper';

const SETTINGS = { ...DEFAULT_SETTINGS, difficulty: 'easy' } as const;

function valueInMemory(kept: unknown): StateValue {
  return {
    get: () => kept,
    set(value) {
      kept = value;
      return Promise.resolve();
    },
  };
}

export function sessionOver(
  files: Files,
  summary?: unknown,
): { session: Session; synced: StateValue; close: () => void } {
  const synced = { ...valueInMemory(summary), copy: valueInMemory(summary) };
  const store = new FileStore(files, console.error);
  const { session } = createApp({
    store,
    startThread: nodeThread(path.resolve('dist/solver.js')),
    settings: () => SETTINGS,
    synced,
    editor: {
      showBoard: () => Promise.resolve(),
      pick: () => Promise.resolve(undefined),
      copy: () => undefined,
    },
    onFault: console.error,
  });
  // As if a board were open.
  session.setAttention({ visible: true, focused: true });
  session.presenter.listen(() => session.presenter.snapshot());
  const close = (): void => {
    session.dispose();
    store.dispose();
  };
  return { session, synced, close };
}

export async function withSession(work: (session: Session, files: Files) => Promise<void>): Promise<void> {
  const root = await fs.mkdtemp(path.join(os.tmpdir(), 'count-bench-'));
  const files = diskFiles(root);
  const { session, close } = sessionOver(files);
  try {
    await work(session, files);
    // It waits for what a win sets off in the background.
    await session.dispatch('progress');
  } finally {
    close();
    await fs.rm(root, { recursive: true });
  }
}

export async function timed<T>(samples: number[], work: () => Promise<T>): Promise<T> {
  const began = performance.now();
  const result = await work();
  samples.push(performance.now() - began);
  return result;
}
