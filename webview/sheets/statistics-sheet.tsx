import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Tally } from '../../src/progress/tallies';
import type { Act } from '../../src/protocol/actions';
import type { StatisticsView } from '../../src/protocol/result-sheets';
import { capitalised } from '../../src/text/language';
import type { SheetProps } from '../parts/props';
import { BatchChart, Legend, RatingChart, ShareBar } from './charts';
import {
  FEWEST_FOR_A_SHARE,
  bestWords,
  countingRules,
  countsWords,
  gameCount,
  kindName,
  mistakeName,
  numberWords,
  outOfWords,
  puzzlesOfThemeWords,
  shareWonWords,
  starCount,
  statisticsWords as words,
  streaksWords,
  troubleWords,
  unaidedWords,
  winsOfWords,
} from './statistics-words';
import './statistics.css';

/** A first loss or two make no table. */
const isWorthShowing = ({ played, won, wonWithHelp }: Tally): boolean =>
  won + wonWithHelp > 0 || played >= FEWEST_FOR_A_SHARE;

export function StatisticsSheet({ sheet: view, act, close }: SheetProps<'statistics'>): JSX.Element {
  const all = view.tallies.find(({ kind }) => kind === 'all')!;
  const short = view.tallies.find(({ kind }) => kind === 'short')!;
  const leave: Act = (action, ...argument) => {
    close();
    act(action, ...argument);
  };
  return (
    <div class="statistics">
      <Achievements view={view} tallies={[all, short]} leave={leave} />
      {view.trouble && <p class="trouble">{troubleWords(view.trouble)}</p>}
      {isWorthShowing(short) && (
        <section>
          <h3>{words.shortGames()}</h3>
          <ul class="grades">
            <GradeRow tally={short} />
          </ul>
          {!isWorthShowing(all) && <Legend />}
        </section>
      )}
      {isWorthShowing(all) && <Games view={view} all={all} />}
      {view.ratings.length > 1 && (
        <section>
          <h3>{words.rating()}</h3>
          <RatingChart ratings={view.ratings} />
        </section>
      )}
      {view.mistakes.length > 0 && <Mistakes mistakes={view.mistakes} leave={leave} />}
      <details>
        <summary>{words.howCounted()}</summary>
        {countingRules().map((rule) => (
          <p>{rule}</p>
        ))}
      </details>
      <Upkeep act={act} canReset={all.played + short.played > 0} />
    </div>
  );
}

/** What a player is proud of. None of it is a count of failures. */
function Achievements({
  view,
  tallies,
  leave,
}: {
  view: StatisticsView;
  tallies: Tally[];
  leave: Act;
}): JSX.Element {
  const { levels, run, bestRun, rating } = view;
  const total = (count: 'won' | 'wonWithHelp'): number =>
    tallies.reduce((sum, tally) => sum + tally[count], 0);
  return (
    <dl class="achievements">
      <Achievement name={words.levels()} rank={3} value={levels.solved} beside={outOfWords(levels.count)}>
        {levels.stars > 0 && (
          <>
            <span class="star" aria-hidden="true">
              ★
            </span>{' '}
            {starCount(levels.stars)}
          </>
        )}
      </Achievement>
      <Achievement name={words.run()} rank={7} value={run}>
        {bestRun > 0 && bestWords(bestRun)}
      </Achievement>
      <Achievement name={words.wins()} rank={5} value={total('won') + total('wonWithHelp')}>
        {total('won') > 0 && unaidedWords(total('won'))}
      </Achievement>
      <Achievement name={words.rating()} rank={11} value={rating}>
        <button type="button" class="link" onClick={() => leave('puzzle')}>
          {words.tryPuzzle()}
        </button>
      </Achievement>
    </dl>
  );
}

interface AchievementProps {
  name: string;
  /** The rank whose colour it borrows. */
  rank: number;
  value?: number;
  beside?: string;
  children: ComponentChildren;
}

const Achievement = ({ name, rank, value, beside, children }: AchievementProps): JSX.Element => (
  <div class="tile" data-rank={rank}>
    <dt>{name}</dt>
    <dd>
      <strong class={value ? undefined : 'faint'}>{value === undefined ? '–' : numberWords(value)}</strong>{' '}
      <span class="faint">{beside}</span>
    </dd>
    <dd class="faint note">{children}</dd>
  </div>
);

function Games({ view, all }: { view: StatisticsView; all: Tally }): JSX.Element {
  const played = view.tallies.filter((tally) => tally.played > 0 && tally.kind !== 'short');
  // With one kind of game, the row for all would only repeat it.
  const rows = played.length > 2 ? played : played.slice(0, 1);
  return (
    <>
      <section>
        <h3>{words.games()}</h3>
        <ul class="grades">
          {rows.map((tally) => (
            <GradeRow tally={tally} />
          ))}
        </ul>
        <Legend />
        <dl class="streaks">
          <Streak name={words.streak()} now={all.streak} best={all.bestStreak} />
          <Streak name={words.unaidedStreak()} now={all.unaidedStreak} best={all.bestUnaidedStreak} />
        </dl>
      </section>
      {all.played >= FEWEST_FOR_A_SHARE && (
        <section>
          <h3>{words.overTime()}</h3>
          <BatchChart batches={view.batches} />
        </section>
      )}
    </>
  );
}

const Streak = ({ name, now, best }: { name: string; now: number; best: number }): JSX.Element => (
  <div>
    <dt>{name}</dt>
    <dd>
      <strong>{now}</strong> <span class="faint">· {bestWords(best)}</span>
    </dd>
  </div>
);

function GradeRow({ tally }: { tally: Tally }): JSX.Element {
  const details = `${countsWords(tally)}. ${streaksWords(tally)}`;
  return (
    <li data-kind={tally.kind} title={details}>
      <span>{capitalised(kindName(tally.kind))}</span>
      <ShareBar counts={tally} />
      <span class="faint" aria-hidden="true">
        {winsOfWords(tally)}
      </span>
      <strong>{shareWonWords(tally)}</strong>
      <span class="unseen"> {details}</span>
    </li>
  );
}

function Mistakes({ mistakes, leave }: Pick<StatisticsView, 'mistakes'> & { leave: Act }): JSX.Element {
  return (
    <section>
      <h3>{words.mistakes()}</h3>
      <ol class="mistakes">
        {mistakes.map(({ theme, games }) => (
          <li>
            <span>
              {mistakeName(theme)} <span class="faint cost">· {gameCount(games)}</span>
            </span>
            <button
              type="button"
              class="link"
              aria-label={puzzlesOfThemeWords(mistakeName(theme))}
              onClick={() => leave('puzzleOfTheme', theme)}
            >
              {words.puzzles()}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Back Up and Reset. A reset cannot be taken back, so it takes a second click. */
function Upkeep({ act, canReset }: { act: Act; canReset: boolean }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const backUpButton = useRef<HTMLButtonElement>(null);
  const reset = (): void => {
    // This button is about to go, and must not take the focus with it.
    backUpButton.current?.focus();
    setAsking(false);
    act('resetStatistics');
  };
  const warning = useRef<HTMLDivElement>(null);
  useEffect(() => {
    warning.current?.scrollIntoView({ block: 'nearest' });
  }, [isAsking]);
  // One button asks and cancels, so it keeps the focus, and a double click on it resets nothing.
  return (
    <>
      <div class="upkeep">
        <button type="button" class="link" ref={backUpButton} onClick={() => act('backUp')}>
          {words.backUp()}
        </button>
        {canReset && (
          <button type="button" class="link" onClick={() => setAsking(!isAsking)}>
            {isAsking ? words.cancel() : words.reset()}
          </button>
        )}
      </div>
      {isAsking && (
        <div ref={warning}>
          <p role="alert">{words.resetWarning()}</p>
          <button type="button" class="button filled" onClick={reset}>
            {words.confirmReset()}
          </button>
        </div>
      )}
    </>
  );
}
