import type { HelpFor } from '../../contracts/advisor';
import type { TellStory } from '../../contracts/telling';
import type { Move } from '../../engine/notation';
import type { Game } from '../../game/game';
import type { Progress } from '../../progress/progress';
import type { Review } from '../../proofs/proved';
import type { PlayerProgress } from '../../protocol/actions';
import type { RatingPoint } from '../../protocol/result-sheets';
import type { Feature } from '../../session/activity';
import type { Session } from '../../session/session';
import { Refused } from '../../text/refused';
import type { OwnPuzzles } from './own-puzzle';
import { FIRST_RATING, PuzzleJournals, TOPICS, type StoredTry, type Topic } from './puzzle-journals';
import { puzzleRefusals } from './puzzle-words';
import type { Trainer } from './trainer';

export interface PuzzlesDeps {
  readonly helpFor: HelpFor;
  readonly tellStory: TellStory;
  readonly progress: Progress;
}

export interface PuzzlesFeature extends Feature {
  readonly standing: () => Promise<PlayerProgress['puzzles']>;
  /** The player's rating after each rated try, oldest first. */
  readonly ratings: () => Promise<readonly RatingPoint[]>;
  /** Makes a puzzle of a losing move. `better` is a winning line from just before it. */
  readonly keepMistake: (
    game: Game,
    moves: readonly Move[],
    found: Pick<Review, 'losingMove' | 'better' | 'reason'>,
  ) => void;
}

/** The catalogue knows how many puzzles there are, and refuses any other number. */
function readNumber(given: unknown): number | undefined {
  if (given === undefined || typeof given === 'number') return given;
  return typeof given === 'string' && /^\s*\d+\s*$/.test(given) ? Number(given) : NaN;
}

function readTheme(given: unknown): Topic | undefined {
  const topic = TOPICS.find((each) => each === given);
  if (given !== undefined && !topic) throw new Refused(puzzleRefusals.noSuchTheme());
  return topic;
}

/** The ways into the puzzles. All the rest is loaded when it is first wanted, to keep activation quick. */
export function puzzlesFeature(session: Session, deps: PuzzlesDeps): PuzzlesFeature {
  const { progress } = deps;
  const journals = new PuzzleJournals(session.store);
  let loadedOwn: Promise<OwnPuzzles> | undefined;
  let loadedTrainer: Promise<Trainer> | undefined;

  function ownPuzzles(): Promise<OwnPuzzles> {
    loadedOwn ??= import('./own-puzzle').then((module) => new module.OwnPuzzles(journals.mistakes));
    return loadedOwn;
  }

  function trainer(): Promise<Trainer> {
    loadedTrainer ??= Promise.all([import('./trainer'), ownPuzzles()]).then(
      ([module, own]) => new module.Trainer({ ...deps, session, journals, own }),
    );
    return loadedTrainer;
  }

  // The catalogue is loaded only if the journal has tries that the summary lacks.
  progress.puzzleNews = async (known) => {
    const isNews = ({ puzzle, outcome }: StoredTry): boolean =>
      typeof puzzle === 'number' &&
      outcome !== 'skipped' &&
      !(outcome === 'solved' ? known.solved : known.tried).has(puzzle);
    const hasNews = (await journals.tries.entries()).some(({ value }) => isNews(value));
    return hasNews ? (await (await trainer()).progress()).standing : undefined;
  };

  async function standing(): Promise<PlayerProgress['puzzles']> {
    const puzzles = await progress.puzzles();
    const { tried, solved, rating = FIRST_RATING } = puzzles;
    return { tried: tried.size, solved: solved.size, rating: Math.round(rating.value) };
  }

  return {
    standing,
    async ratings() {
      const hasTries = (await journals.tries.entries()).length > 0;
      return hasTries ? (await (await trainer()).progress()).history : [];
    },
    keepMistake({ layout, number, given }, moves, { losingMove, better, reason }) {
      if (losingMove === null || !reason || !better) return;
      const mistake = {
        layout,
        number: given ? undefined : number,
        moves: [...(given ?? []), ...moves.slice(0, losingMove)],
        better,
        mostPlays: reason.mostPlays,
      };
      session.inBackground(ownPuzzles().then((own) => own.keep(mistake)));
    },

    actions: {
      puzzle: {
        movesFocus: true,
        read: readNumber,
        run: async (number) => {
          const all = await trainer();
          await (number === undefined ? all.resume() : all.startNumber(number));
        },
      },
      puzzleOfTheme: {
        movesFocus: true,
        read: readTheme,
        run: async (theme) => (await trainer()).startTopic(theme),
      },
      puzzleThemes: { run: async () => (await trainer()).pickTopic() },
    },
    async start(lastShown) {
      if (lastShown?.activity === 'puzzle') await (await trainer()).reopen();
    },
  };
}
