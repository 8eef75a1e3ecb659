import { cardCode } from '../engine/cards';
import { dealSource } from '../engine/deal';
import { legalMoves } from '../engine/moves';
import { statusOf } from '../engine/status';
import { reportOnFiles } from './files';

export function printPositions(files: readonly string[]): void {
  reportOnFiles(files, ({ position }) => {
    const source = dealSource(position);
    return {
      piles: position.piles.map((pile) => pile.map(cardCode)),
      columns: position.columns.map((column) => column.map(cardCode)),
      nextDeal: source === undefined ? null : source + 1,
      legal: legalMoves(position),
      status: statusOf(position),
    };
  });
}
