import type { JSX } from 'preact';
import type { PanelProps } from '../frame/props';
import './puzzle.css';

/** The goal, how far the player has come, and the ways to another puzzle. */
export function PuzzlePanel({ view, act }: PanelProps<'puzzle'>): JSX.Element {
  const { goal, played, plays, progress, offers } = view;
  return (
    <section class="puzzle" aria-labelledby="puzzle-goal">
      <p id="puzzle-goal">{goal}</p>
      <div
        class="puzzle-plays"
        role="progressbar"
        title={progress}
        aria-labelledby="puzzle-goal"
        aria-valuemax={plays}
        aria-valuenow={played}
        aria-valuetext={progress}
      >
        {Array.from({ length: plays }, (_, index) => (
          <span key={index} data-played={index < played || undefined} />
        ))}
      </div>
      <div class="puzzle-links">
        {offers.map(({ action, argument, label }) => (
          <button type="button" class="link" key={action} onClick={() => act(action, argument)}>
            {label}
          </button>
        ))}
      </div>
    </section>
  );
}
