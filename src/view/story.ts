import { dealLandings, dealsLeft } from '../engine/deal';
import { applyMove } from '../engine/moves';
import { isKing } from '../engine/cards';
import { isPile, sourceOf, targetOf, type Move } from '../engine/notation';
import { cardsAt, exposedCard, needOf, onlyKingsLeft, type Position } from '../engine/position';
import { positionOf, timelineOf, type Game, type Kind, type Step } from '../game/game';
import type { Change } from '../game/table';
import type { Hop, Notice, Settings } from '../protocol/to-board';
import { aRank, cardName, rankName } from '../text/cards';
import { sentence, t } from '../text/language';
import { kindWords } from '../protocol/names';
import { moveWords } from '../text/moves';
import { hopsOf, hopsUndoing } from './hops';
import { dealsLeftWords } from './situation';

/** How a change of position is shown and told. */
export interface Story {
  readonly hops: readonly Hop[];
  readonly announcement: string;
  readonly notice?: Notice;
  /** The player's very first game, which opens with a tip. */
  readonly isFirstGame: boolean;
  /** Whether the player made the change in this window, and whether it was a step forwards. */
  readonly isOwn: boolean;
  readonly isPlay: boolean;
}

export function titleOf({ kind, number, date }: { kind: Kind; number?: number; date?: string }): string {
  if (date) return t('Daily game {0}', date);
  return number === undefined ? t('Imported game') : `${t('Game {0}', number)} · ${kindWords(kind)}`;
}

export const storyOf = (change: Change, settings: Settings): Story => ({
  ...tell(change, settings),
  isFirstGame: change.cause === 'new' && !change.game.replaced,
  isOwn: change.cause !== 'sync',
  isPlay: change.cause === 'move' || change.cause === 'redo',
});

function tell({ cause, game }: Change, settings: Settings): Pick<Story, 'hops' | 'announcement' | 'notice'> {
  const timeline = timelineOf(game);
  if (cause === 'move' || cause === 'redo') {
    const [before, step] = [timeline[game.cursor - 1], game.steps[game.cursor - 1]];
    return {
      hops: hopsOf(before, step),
      announcement: `${stepWords(before, step)} ${outcomeWords(positionOf(game), step, settings)}`.trim(),
      notice: lapseNotice(before, step, positionOf(game)),
    };
  }
  if (cause === 'undo') {
    const step = game.steps[game.cursor];
    return {
      hops: hopsUndoing(positionOf(game), step),
      announcement: t('Undone: {0}', stepWords(positionOf(game), step)),
    };
  }
  return { hops: [], announcement: sentence(titleOf(game)), notice: takeBackNotice(game, cause) };
}

function takeBackNotice(game: Game, cause: Change['cause']): Notice | undefined {
  if (cause === 'restart') return { text: t('Restarted.'), tone: 'plain', actions: ['takeBack'] };
  if (cause !== 'new' || !game.replaced) return undefined;
  return {
    text: game.kind === 'imported' ? t('Game imported.') : t('New game.'),
    tone: 'plain',
    actions: ['takeBack'],
  };
}

function stepWords(start: Position, step: Step): string {
  const words = [];
  let position = start;
  for (const move of step) {
    if (onlyKingsLeft(position)) return [...words, t('The kings go home.')].join(' ');
    words.push(move === 'deal' ? dealWords(position) : sentence(moveWords(position, move, cardName)));
    position = applyMove(position, move);
  }
  return words.join(' ');
}

function dealWords(position: Position): string {
  const landings = dealLandings(position)
    .filter(({ card }) => !isKing(card))
    .map(({ card, pile }) => t('{0} to pile {1}', rankName(card.rank), pile + 1));
  return sentence(`${moveWords(position, 'deal')}: ${landings.join(', ')}`);
}

/** What a player who cannot see the board needs next: the card uncovered, and the column's new need. */
function outcomeWords(position: Position, step: Step, settings: Settings): string {
  const move: Move = step[step.length - 1];
  if (move === 'deal') return sentence(dealsLeftWords(position));
  if (onlyKingsLeft(position)) return '';
  const uncovered = isPile(sourceOf(move)) ? exposedCard(position, sourceOf(move)) : undefined;
  const needs = [targetOf(move), sourceOf(move)].flatMap((place) => {
    const need = isPile(place) || settings.countYourself ? undefined : needOf(cardsAt(position, place));
    return need ? [t('Column {0} needs {1}.', place, aRank(need))] : [];
  });
  return [...needs, ...(uncovered ? [t('Pile {0}: {1}.', sourceOf(move), cardName(uncovered))] : [])].join(
    ' ',
  );
}

function lapseNotice(before: Position, step: Step, after: Position): Notice | undefined {
  const taken = step.filter((move) => move === 'deal').length;
  const [had, has] = [dealsLeft(before), dealsLeft(after)];
  if (has.length + taken >= had.length || onlyKingsLeft(after)) return undefined;
  const fromFirst = (deals: number[]): number => deals.filter((source) => source === 1).length;
  const text =
    fromFirst(has) > 0
      ? t('Pile 1 now holds cards for one deal only, so the other lapses: {0}.', dealsLeftWords(after))
      : t(
          'Pile {0} has nothing left to deal, so its deal lapses: {1}.',
          fromFirst(had) > taken ? 1 : 2,
          dealsLeftWords(after),
        );
  return { text, tone: 'plain' };
}
