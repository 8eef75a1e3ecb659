import calendar from '@vscode/codicons/src/icons/calendar.svg';
import type { JSX } from 'preact';
import type { Act } from '../../src/protocol/actions';
import type { HomeView, Resumable, TodayView } from '../../src/protocol/home-view';
import type { Sheet } from '../../src/protocol/to-board';
import { rankLetter } from '../../src/text/card-words';
import { IconButton } from '../parts/controls';
import { Chapters, SolvedMark } from './chapters';
import './home.css';
import { homeWords } from './home-words';

/** The start of a column that counts in fives. */
const EMBLEM = [5, 10, 2, 7];
const GRADES = ['easy', 'medium', 'hard'] as const;

interface HomeProps {
  readonly home: HomeView;
  readonly refusal?: string;
  readonly act: Act;
  readonly showSheet: (sheet: Sheet) => void;
}

interface WayProps {
  readonly name: string;
  readonly detail?: string;
  readonly filled?: boolean;
  readonly onClick: () => void;
}

/** A tile that is one large button. */
const Way = ({ name, detail, filled, onClick }: WayProps): JSX.Element => (
  <button type="button" class={filled ? 'tile way filled' : 'tile way'} onClick={onClick}>
    <span class="tile-name">{name}</span> {detail && <span class="faint">{detail}</span>}
  </button>
);

const detailOf = ({ title, standing }: Resumable): string => `${title} · ${standing}`;

/** The one filled button: what the player left, or else the next level. */
function FirstWay({ home: { resume, campaign }, act }: Pick<HomeProps, 'home' | 'act'>): JSX.Element {
  if (resume && !(resume.isSolved && campaign.next))
    return <Way filled name={homeWords.resume()} detail={detailOf(resume)} onClick={() => act('back')} />;
  const detail = campaign.next === undefined ? undefined : homeWords.level(campaign.next);
  const name = resume ? homeWords.resume() : homeWords.play();
  return <Way filled name={name} detail={detail} onClick={() => act('level', campaign.next)} />;
}

function Today({ today, act }: { today: TodayView; act: Act }): JSX.Element {
  const isWon = today.game === 'won' || today.game === 'helped';
  return (
    <section class="tile" aria-labelledby="home-today">
      <div class="tile-head">
        <h2 id="home-today" class="tile-name">
          {homeWords.today()}
        </h2>
        <span class="faint">{today.run > 0 && homeWords.run(today.run)}</span>
        <IconButton markup={calendar} label={homeWords.pastDays()} onClick={() => act('calendar')} />
      </div>
      <div class="tile-choices">
        <button type="button" class="button" onClick={() => act('level', today.date)}>
          {homeWords.dailyLevel()} {today.level && <SolvedMark state={today.level} />}
        </button>
        <button
          type="button"
          class="button"
          onClick={() => act(isWon ? 'showResult' : 'dailyGame', today.date)}
        >
          {homeWords.dailyGame()} {isWon && <SolvedMark state="solved" />}
        </button>
      </div>
    </section>
  );
}

const NewGame = ({ act }: { act: Act }): JSX.Element => (
  <section class="tile" aria-labelledby="home-new">
    <div class="tile-head">
      <h2 id="home-new" class="tile-name">
        {homeWords.newGame()}
      </h2>
      <button type="button" class="link" onClick={() => act('chooseGame')}>
        {homeWords.more()}
      </button>
    </div>
    <div class="tile-choices">
      {GRADES.map((grade) => (
        <button type="button" class="button" onClick={() => act('chooseDifficulty', grade)}>
          {homeWords.grade(grade)}
        </button>
      ))}
    </div>
  </section>
);

export function Home({ home, refusal, act, showSheet }: HomeProps): JSX.Element {
  const { game, puzzleRating } = home;
  return (
    <div class="home">
      <header class="home-title">
        <span class="emblem" aria-hidden="true">
          {EMBLEM.map((rank) => (
            <span data-rank={rank}>{rankLetter(rank)}</span>
          ))}
        </span>
        <h1>{homeWords.name()}</h1>
      </header>
      {refusal && (
        <p class="caption bad" role="alert">
          {refusal}
        </p>
      )}
      <div class="home-group">
        <FirstWay home={home} act={act} />
        {game && <Way name={homeWords.myGame()} detail={detailOf(game)} onClick={() => act('backToGame')} />}
        <Chapters campaign={home.campaign} act={act} />
      </div>
      <div class="home-group">
        <Today today={home.today} act={act} />
        <Way
          name={homeWords.puzzles()}
          detail={puzzleRating === undefined ? homeWords.puzzlesAre() : homeWords.rating(puzzleRating)}
          onClick={() => act('puzzle')}
        />
        <NewGame act={act} />
      </div>
      <footer class="home-links">
        <button type="button" class="link" onClick={() => showSheet({ name: 'rules' })}>
          {homeWords.rules()}
        </button>
        <button type="button" class="link" onClick={() => act('statistics')}>
          {homeWords.statistics()}
        </button>
      </footer>
    </div>
  );
}
