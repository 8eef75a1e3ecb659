import calendar from '@vscode/codicons/src/icons/calendar.svg';
import type { JSX } from 'preact';
import type { Act } from '../../src/protocol/actions';
import type { HomeView, TodayView } from '../../src/protocol/home-view';
import type { Sheet } from '../../src/protocol/to-board';
import { rankLetter } from '../../src/text/card-words';
import { IconButton } from '../parts/controls';
import { classes } from '../parts/props';
import { KeyTip } from '../work/work';
import { Chapters, tilesOf } from './chapters';
import './home.css';
import { homeWords } from './home-words';
import { MarkIcon, Section } from './parts';

/** The start of a column that counts in fives. */
const EMBLEM = [5, 10, 2, 7];

interface HomeProps {
  readonly home: HomeView;
  readonly refusal?: string;
  readonly act: Act;
  readonly showSheet: (sheet: Sheet) => void;
}

type PartProps = Pick<HomeProps, 'home' | 'act'>;

const link = (words: string, onClick: () => void): JSX.Element => (
  <button type="button" class="link" onClick={onClick}>
    {words}
  </button>
);

/** What the player left, or else the next level. */
function firstWay({ home: { resume, campaign, hasPlayed }, act }: PartProps): [string, string, () => void] {
  const next = tilesOf(campaign).find(({ number }) => number === campaign.next);
  if (resume && !(resume.isSolved && next))
    return [homeWords.resume(), `${resume.title} · ${resume.standing}`, () => act('back')];
  if (!next) return [homeWords.games(), homeWords.short(), () => act('shortGame')];
  const name = hasPlayed || resume ? homeWords.resume() : homeWords.play();
  return [
    next.state === 'solved' ? homeWords.nextStar() : name,
    homeWords.level(next),
    () => act('level', next.number),
  ];
}

/** The one filled button. */
function FirstWay(props: PartProps): JSX.Element {
  const [name, detail, onClick] = firstWay(props);
  return (
    <button type="button" class="tile way filled" onClick={onClick}>
      <span class="tile-name">{name}</span> <span>{detail}</span>
    </button>
  );
}

function Today({ today: { level, game, run }, act }: { today: TodayView; act: Act }): JSX.Element {
  const aside = (
    <>
      <span class="faint">{run > 0 && homeWords.run(run)}</span>
      <IconButton markup={calendar} label={homeWords.pastDays()} onClick={() => act('calendar')} />
    </>
  );
  return (
    <Section id="home-today" name={homeWords.today()} aside={aside}>
      <div class="tile-choices">
        <button type="button" class="button" onClick={() => act('today', 'level')}>
          {homeWords.dailyLevel()} {level && <MarkIcon mark={level} />}
        </button>
        <button type="button" class="button" onClick={() => act('today', 'game')}>
          {homeWords.dailyGame()} {game && <MarkIcon mark={game === 'unfinished' ? 'begun' : 'won'} />}
        </button>
      </div>
    </Section>
  );
}

/** Each button goes back to a game of its size that is waiting, and otherwise deals one. */
function Games({ home: { waiting }, act }: PartProps): JSX.Element {
  const { short, full } = waiting;
  return (
    <Section id="home-games" name={homeWords.games()} aside={link(homeWords.more(), () => act('chooseGame'))}>
      <div class="tile-choices">
        <button type="button" class="button" onClick={() => act(short ? 'backToGame' : 'shortGame')}>
          {homeWords.short()} {short && <MarkIcon mark="begun" />}{' '}
          <small>{short ?? homeWords.shortIs()}</small>
        </button>
        <button type="button" class="button" onClick={() => act(full ? 'fullGame' : 'newGame')}>
          {homeWords.full()} {full && <MarkIcon mark="begun" />} <small>{full ?? homeWords.fullIs()}</small>
        </button>
      </div>
    </Section>
  );
}

export function Home({ home, refusal, act, showSheet }: HomeProps): JSX.Element {
  const { resume, hasPlayed } = home;
  const isNew = !resume && !hasPlayed;
  return (
    <div class={classes({ home: true, new: isNew })}>
      <header class="home-title">
        <span class="emblem" aria-hidden="true">
          {EMBLEM.map((rank) => (
            <span data-rank={rank}>{rankLetter(rank)}</span>
          ))}
        </span>
        <h1>{homeWords.name()}</h1>
        <p class="faint">{homeWords.whatItIs()}</p>
      </header>
      {refusal && (
        <p class="home-refusal" role="alert">
          {refusal}
        </p>
      )}
      <FirstWay home={home} act={act} />
      {!isNew && <Chapters campaign={home.campaign} act={act} />}
      {hasPlayed && <Today today={home.today} act={act} />}
      <Games home={home} act={act} />
      <footer class="home-links">
        {hasPlayed && link(homeWords.puzzles(), () => act('puzzle'))}
        {link(homeWords.rules(), () => showSheet({ name: 'rules' }))}
        {hasPlayed && link(homeWords.statistics(), () => act('statistics'))}
        <KeyTip />
      </footer>
    </div>
  );
}
