// The entry point of everything that needs no editor. Features meet only here.
import { helpFeature } from './features/help/help-feature';
import { homeFeature } from './features/home/home-feature';
import { levelsFeature } from './features/levels/levels-feature';
import { playFeature } from './features/play/play-feature';
import { puzzlesFeature } from './features/puzzles/puzzles-feature';
import { recordsFeature, type RecordsFeature } from './features/records/records-feature';
import { resultsFeature, type ResultsFeature } from './features/results/results-feature';
import { reviewFeature } from './features/review/review-feature';
import { shortFeature } from './features/short/short-feature';
import { storyteller } from './features/story/story-activity';
import { Progress } from './progress/progress';
import type { SyncedValue } from './progress/summary-keeper';
import { Session, type SessionDeps } from './session/session';

export interface App {
  readonly session: Session;
  readonly records: RecordsFeature;
  readonly todayView: ResultsFeature['today'];
}

export function createApp(deps: SessionDeps & { readonly synced: SyncedValue }): App {
  const session = new Session(deps);
  const progress = new Progress(session, deps.synced, deps.onFault);
  const tellStory = storyteller(session);
  const records = recordsFeature(session);
  const help = helpFeature(session);
  const lent = { helpFor: help.helpFor, tellStory, progress };
  const levels = levelsFeature(session, lent);
  const puzzles = puzzlesFeature(session, lent);
  const results = resultsFeature(session, {
    progress,
    levels: levels.solved,
    levelsBegun: levels.begunDays,
    puzzles: puzzles.standing,
    ratings: puzzles.ratings,
    onLoss: puzzles.keepMistake,
  });
  const review = reviewFeature(session, {
    tellStory,
    onProved: results.noteProved,
    onShown: puzzles.keepMistake,
  });
  const home = homeFeature(session, {
    campaign: levels.campaign,
    today: results.today,
    hasPlayed: results.hasPlayed,
  });
  const short = shortFeature(session, () => progress.shorts());
  // A later part has the last word on the game's scene.
  const play = playFeature(session, [
    help.addToGame,
    results.addToGame,
    review.addToGame,
    records.addToGame,
    short.addToGame,
  ]);
  // Home starts last, since it lies over whatever another feature has put back on show.
  session.open(play.activity, [play, help, records, levels, puzzles, results, review, short, home]);
  return { session, records, todayView: results.today };
}
