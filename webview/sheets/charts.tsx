// Each chart is hidden from screen readers, and gives them the same facts as text.
import type { JSX } from 'preact';
import type { Batch } from '../../src/progress/charts';
import type { Counts } from '../../src/progress/tallies';
import type { RatingPoint } from '../../src/protocol/result-sheets';
import {
  batchSizeWords,
  batchWords,
  dayWords,
  ratingRangeWords,
  shareWonWords,
  statisticsWords as words,
} from './statistics-words';
import './charts.css';

/** The shares won unaided and with help, along a track that stands for all the games. */
export function ShareBar({ counts: { played, won, wonWithHelp } }: { counts: Counts }): JSX.Element {
  const lengthOf = (wins: number): { flexBasis: string } => ({
    flexBasis: `${(100 * wins) / (played || 1)}%`,
  });
  return (
    <span class="share-bar" aria-hidden="true">
      <i class="unaided" style={lengthOf(won)} />
      <i class="helped" style={lengthOf(wonWithHelp)} />
    </span>
  );
}

export function Legend(): JSX.Element {
  return (
    <p class="chart-legend" aria-hidden="true">
      <span>
        <i class="unaided" /> {words.unaided()}
      </span>
      <span>
        <i class="helped" /> {words.helped()}
      </span>
    </p>
  );
}

function TimeAxis({ from, to }: { from: number; to: number }): JSX.Element {
  const days = new Set([dayWords(from), dayWords(to)]);
  return (
    <p class="time-axis" aria-hidden="true">
      {[...days].map((day) => (
        <span>{day}</span>
      ))}
    </p>
  );
}

export function BatchChart({ batches }: { batches: readonly Batch[] }): JSX.Element {
  const latest = batches[batches.length - 1];
  return (
    <>
      <ol class="batches">
        {batches.map((batch) => (
          <li title={batchWords(batch)}>
            <span aria-hidden="true">{shareWonWords(batch).replace(/\s/, '')}</span>
            <ShareBar counts={batch} />
            <span class="unseen">{batchWords(batch)}</span>
          </li>
        ))}
      </ol>
      <TimeAxis from={batches[0].from} to={latest.to} />
      <p class="chart-note">{batchSizeWords(latest.played)}</p>
    </>
  );
}

/** A flatter line than this many points from top to bottom would make noise look like progress. */
const LEAST_RATING_SPAN = 100;

/** For two ratings or more. */
export function RatingChart({ ratings }: { ratings: readonly RatingPoint[] }): JSX.Element {
  const latest = ratings[ratings.length - 1];
  const lowest = Math.min(...ratings.map(({ rating }) => rating));
  const highest = Math.max(...ratings.map(({ rating }) => rating));
  const span = Math.max(highest - lowest, LEAST_RATING_SPAN);
  const middle = (highest + lowest) / 2;
  const points = ratings.map(({ rating }, index) => {
    const x = (100 * index) / (ratings.length - 1);
    const y = 50 - (90 * (rating - middle)) / span;
    return `${x},${y}`;
  });
  const lastOfEachDay = new Map(ratings.map(({ at, rating }) => [dayWords(at), rating]));
  return (
    <>
      <svg class="rating-line" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polyline points={points.join(' ')} />
      </svg>
      <TimeAxis from={ratings[0].at} to={latest.at} />
      <p class="chart-note">{ratingRangeWords(lowest, highest)}</p>
      <ol class="unseen">
        {[...lastOfEachDay].map(([day, rating]) => (
          <li>{`${day}: ${rating}`}</li>
        ))}
      </ol>
    </>
  );
}
