import { HELP_KINDS, withHinted, withTree, type Game } from './game';
import { holdsTree, mergeTrees } from './tree';

/** Whether `whole` has every move of `part`, and knows of all its help and its win. */
export const holdsGame = (whole: Game, part: Game): boolean =>
  (whole.helped || !part.helped) &&
  HELP_KINDS.every((kind) => whole.help[kind] >= part.help[kind]) &&
  (part.hinted ?? []).every((key) => whole.hinted?.includes(key)) &&
  whole.slips >= part.slips &&
  (whole.startedAt !== undefined || part.startedAt === undefined) &&
  (whole.win !== undefined || part.win === undefined) &&
  holdsTree(whole.tree, part.tree);

/** Two copies of one game as one. The later says where the player stands, and is returned if it lacks nothing. */
export function mergeGames(earlier: Game, later: Game): Game {
  if (holdsGame(later, earlier)) return later;
  const help = { ...later.help };
  for (const kind of HELP_KINDS) help[kind] = Math.max(help[kind], earlier.help[kind]);
  return {
    ...withTree(withHinted(later, earlier.hinted), mergeTrees(earlier.tree, later.tree), later.cursor),
    helped: earlier.helped || later.helped,
    help,
    stepsPlayed: Math.max(earlier.stepsPlayed, later.stepsPlayed),
    slips: Math.max(earlier.slips, later.slips),
    startedAt: earlier.startedAt ?? later.startedAt,
    win: earlier.win ?? later.win,
  };
}
