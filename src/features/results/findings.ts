import { openingOf, replay } from '../../engine/moves';
import type { Move } from '../../engine/notation';
import type { Game } from '../../game/game';
import type { Progress } from '../../progress/progress';
import type { Review } from '../../proofs/proved';
import { themesOfMistake } from '../../proofs/themes';
import type { Session } from '../../session/session';

export type ProvedLoss = Pick<Review, 'firstLost' | 'losingMove' | 'better'>;

/** Notes for the statistics what the analysis finds out about the player's games. */
export class Findings {
  /** A review repeats its findings in every report, and looking each up in the journal would hold up the saves. */
  private readonly noted = new Set<string>();

  constructor(
    private readonly session: Session,
    private readonly progress: Progress,
  ) {}

  noteUnwinnable(game: Game): void {
    if (game.number === undefined || game.kind === 'short') return;
    this.noteOnce(game, { fact: 'unwinnable', game: game.id, number: game.number });
  }

  /** Notes what the review of one of a game's lines has proved: that it never could be won, or what lost it. */
  noteProved(game: Game, moves: readonly Move[], { firstLost, losingMove, better }: ProvedLoss): void {
    if (firstLost === 0) this.noteUnwinnable(game);
    // Trying things out in a game that is already won costs nothing.
    if (losingMove === null || !better || game.win) return;
    const before = replay(openingOf(game), moves.slice(0, losingMove - 1)).position;
    const [theme] = themesOfMistake(before, [moves[losingMove - 1]], better);
    this.noteOnce(game, { fact: 'mistake', game: game.id, theme, move: losingMove });
  }

  private noteOnce({ kind }: Game, finding: Parameters<Progress['addFinding']>[0]): void {
    const key = JSON.stringify(finding);
    if (kind === 'imported' || this.noted.has(key)) return;
    this.noted.add(key);
    this.session.inBackground(this.progress.addFinding(finding));
  }
}
