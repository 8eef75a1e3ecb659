import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { WorkView } from '../../src/protocol/work-messages';
import { classes } from '../parts/props';
import { workWords } from './work-words';
import './work.css';

interface Work extends WorkView {
  goTo?(this: void): void;
}

let current: Work = { namesKey: false };
const listeners = new Set<(work: Work) => void>();

/** The player's work is no part of a snapshot, so its parts are drawn by themselves and leave the cards alone. */
export function showWork(work: Work): void {
  current = work;
  for (const listener of listeners) listener(work);
}

function useWork(): Work {
  const [work, setWork] = useState(current);
  useLayoutEffect(() => {
    listeners.add(setWork);
    return () => listeners.delete(setWork);
  }, []);
  return work;
}

/** Says that work has ended. It lies over the title, so nothing moves. */
export function WorkLine(): JSX.Element {
  const { ended, goTo } = useWork();
  return (
    <div class="work-line" role="status">
      {ended && (
        <button
          type="button"
          class={classes({ failed: ended.failed })}
          title={workWords.goToIt()}
          onClick={goTo}
        >
          {ended.text}
        </button>
      )}
    </div>
  );
}

/** For Home, until the key has been used. */
export function KeyTip(): JSX.Element | null {
  return useWork().namesKey ? <p class="key-tip faint">{workWords.key()}</p> : null;
}
