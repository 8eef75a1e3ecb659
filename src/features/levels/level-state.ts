import type { Line } from '../../engine/line';
import { isTransfer } from '../../engine/notation';
import type { LinePlayer } from '../../player/line-player';
import type { SolvedLevels } from '../../progress/progress';
import { FIRST_TRANSFER } from './campaign-words';
import type { Level } from './level';
import type { LevelFacts } from './level-saves';

/** All that a level's scene is drawn from. */
export interface LevelState {
  readonly level: Level;
  readonly line: Line;
  readonly isShown: boolean;
  /** It may not yet have the solve that is on show. */
  readonly solved: SolvedLevels;
  /** Whether it had been solved before it came on show. */
  readonly wasSolved: boolean;
  readonly controls: LinePlayer<LevelFacts>['controls'];
}

export const transfersIn = (line: Line): number => line.movesMade.filter(isTransfer).length;

export const earnsStar = ({
  level,
  line,
  isShown,
}: Pick<LevelState, 'level' | 'line' | 'isShown'>): boolean => transfersIn(line) === level.par && !isShown;

/** Par shows with the first transfer where none is needed, and in the level that teaches the transfer. */
export const hasScore = ({ level, line }: LevelState): boolean =>
  transfersIn(line) > 0 || (level.par > 0 && level.number !== FIRST_TRANSFER);
