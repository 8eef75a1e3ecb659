import previousIcon from '@vscode/codicons/src/icons/chevron-left.svg';
import nextIcon from '@vscode/codicons/src/icons/chevron-right.svg';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PlayedDay } from '../../src/progress/calendar';
import { FIRST_DAILY_DATE, addDays, addMonths, dayNumberOf, monthOf, weeksOf } from '../../src/game/dates';
import type { Grade } from '../../src/game/game';
import type { Act } from '../../src/protocol/actions';
import { IconButton } from '../parts/controls';
import type { SheetProps } from '../parts/props';
import {
  calendarDayWords,
  calendarWords as words,
  dateWords,
  gameDayWords,
  levelDayWords,
  monthWords,
  openGameWords,
  openLevelWords,
  runRuleWords,
  runWords,
  weekdayWords,
} from './calendar-words';
import { bestWords } from './statistics-words';
import './calendar.css';

const DATE_BY_KEY: Partial<Record<string, (from: string) => string>> = {
  ArrowLeft: (from) => addDays(from, -1),
  ArrowRight: (from) => addDays(from, 1),
  ArrowUp: (from) => addDays(from, -7),
  ArrowDown: (from) => addDays(from, 7),
  PageUp: (from) => addMonths(from, -1),
  PageDown: (from) => addMonths(from, 1),
};

const hasLevel = (date: string): boolean => date >= FIRST_DAILY_DATE;

export function CalendarSheet({ sheet: view, act, close }: SheetProps<'calendar'>): JSX.Element {
  const { today } = view;
  // The one day that Tab stops at. Its month is on show, and its level and game stand below.
  const [current, setCurrent] = useState(today);
  const root = useRef<HTMLDivElement>(null);
  const focusNext = useRef<string | undefined>(undefined);
  const takeFocus = (): void => {
    if (focusNext.current) root.current!.querySelector<HTMLElement>(focusNext.current)?.focus();
    focusNext.current = undefined;
  };
  useLayoutEffect(takeFocus);

  const goTo = (wanted: string, focus?: string): void => {
    const date = wanted > today ? today : wanted;
    focusNext.current = focus;
    if (date === current) takeFocus();
    else setCurrent(date);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const date = DATE_BY_KEY[event.key]?.(current);
    if (!date || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    goTo(date, '.day[tabindex="0"]');
  };
  const leave: Act = (action, ...argument) => {
    close();
    act(action, ...argument);
  };

  const played = new Map(view.days.map((day) => [day.date, day]));
  const gradeOf = (date: string): Grade =>
    view.grades[(dayNumberOf(today) - dayNumberOf(date)) % view.grades.length];
  const weeks = weeksOf(current);
  const cellOf = (date: string): JSX.Element | undefined => {
    if (monthOf(date) !== monthOf(current)) return undefined;
    if (date > today) return <span class="day faint">{Number(date.slice(-2))}</span>;
    const day = played.get(date);
    const label = calendarDayWords(date, gradeOf(date), hasLevel(date), day);
    return (
      <button
        type="button"
        class={day?.keepsRun ? 'day in-run' : 'day'}
        data-date={date}
        tabIndex={date === current ? 0 : -1}
        aria-current={date === today ? 'date' : undefined}
        aria-label={label}
        title={label}
        // A click that a key made has no count, and leads on to the day's buttons.
        onClick={({ detail }) => goTo(date, detail === 0 ? '.day-row button' : undefined)}
      >
        {Number(date.slice(-2))}
        <span class="day-marks">
          {hasLevel(date) && <LevelMark day={day} />}
          <GameMark day={day} />
        </span>
      </button>
    );
  };

  return (
    <div class="calendar" ref={root}>
      <p class="run">
        <strong>{runWords(view.run)}</strong>{' '}
        {view.bestRun > 0 && <span class="faint">{bestWords(view.bestRun)}</span>}
      </p>
      <div class="month">
        <IconButton
          repeats
          markup={previousIcon}
          label={words.previousMonth()}
          onClick={() => goTo(addMonths(current, -1))}
        />
        <h3 id="month" aria-live="polite">
          {monthWords(current)}
        </h3>
        <IconButton
          repeats
          markup={nextIcon}
          label={words.nextMonth()}
          idle={monthOf(current) === monthOf(today)}
          onClick={() => goTo(addMonths(current, 1))}
        />
      </div>
      <table role="grid" aria-labelledby="month" onKeyDown={onKeyDown}>
        <thead>
          <tr>
            {weeks[0].map((date) => (
              <th scope="col" class="faint" abbr={weekdayWords(date, 'long')}>
                {weekdayWords(date, 'short')}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr>
              {week.map((date) => (
                <td aria-selected={date === current}>{cellOf(date)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <ChosenDay date={current} day={played.get(current)} grade={gradeOf(current)} leave={leave} />
      <p class="faint late-rule">{current < today && runRuleWords(played.get(current))}</p>
    </div>
  );
}

/** A circle that half fills, and becomes a tick or a star. */
function LevelMark({ day }: { day?: PlayedDay }): JSX.Element {
  const state = day?.level?.star ? 'star' : day?.level && 'solved';
  return (
    <i class={`level-mark ${state ?? (day?.isLevelBegun ? 'begun' : 'untouched')}`} aria-hidden="true">
      {state && { star: '★', solved: '✓' }[state]}
    </i>
  );
}

/** A small card, which fills as the game is won. */
const GameMark = ({ day }: { day?: PlayedDay }): JSX.Element => (
  <i class={`game-mark ${day?.game?.standing ?? 'untouched'}`} aria-hidden="true" />
);

interface ChosenDayProps {
  date: string;
  day?: PlayedDay;
  grade: Grade;
  leave: Act;
}

/** The day's level and its game. Their marks here are the key to those in the month. */
function ChosenDay({ date, day, grade, leave }: ChosenDayProps): JSX.Element {
  const isLevelNext = hasLevel(date) && !day?.level;
  const isWon = day?.game !== undefined && day.game.standing !== 'unfinished';
  return (
    <section class="tile" aria-labelledby="chosen-day">
      <h3 id="chosen-day">{dateWords(date)}</h3>
      {hasLevel(date) && (
        <DayRow
          mark={<LevelMark day={day} />}
          name={words.level()}
          state={levelDayWords(day)}
          label={openLevelWords(day)}
          filled={isLevelNext}
          open={() => leave('level', date)}
        />
      )}
      <DayRow
        mark={<GameMark day={day} />}
        name={words.game()}
        state={gameDayWords(grade, day?.game)}
        label={openGameWords(day?.game)}
        filled={!isLevelNext && !isWon}
        open={() => leave(isWon ? 'showResult' : 'dailyGame', date)}
      />
    </section>
  );
}

interface DayRowProps {
  mark: JSX.Element;
  name: string;
  state: string;
  label: string;
  filled: boolean;
  open: () => void;
}

const DayRow = ({ mark, name, state, label, filled, open }: DayRowProps): JSX.Element => (
  <div class="day-row">
    {mark}
    <span>
      {name} <small class="faint">{state}</small>
    </span>
    <button
      type="button"
      class={filled ? 'button filled' : 'button'}
      aria-label={`${name}: ${label}`}
      onClick={open}
    >
      {label}
    </button>
  </div>
);
