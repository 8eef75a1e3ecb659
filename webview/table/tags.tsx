import type { JSX } from 'preact';
import { sourceOf, targetOf, type Move, type Place } from '../../src/engine/notation';
import type { Marks, PlaceView } from '../../src/protocol/table-view';
import type { Verdict } from '../../src/solver/verdict';
import { isInviting, type TableState } from './arrangement';

/** A few characters at the foot of an exposed card, or on Deal. */
export interface Tag {
  readonly text: string;
  readonly look: 'transfer' | Verdict;
}

type MarkedChoice = NonNullable<Marks['choices']>[number];

const VERDICT_SIGNS: Record<Verdict, string> = { winnable: '✓', lost: '✕', unknown: '?' };

const originOf = (move: Move): Place | 'deal' => (move === 'deal' ? move : sourceOf(move));

export const choicesAt = ({ choices = [] }: Marks, origin: Place | 'deal'): MarkedChoice[] =>
  choices.filter(({ moves }) => originOf(moves.at(-1)!) === origin);

/** What tells a choice from the others at its place: its transfers, or else its column. */
function shortName({ moves }: MarkedChoice): string {
  if (moves.length > 1) return `⇄${moves.length - 1}`;
  return moves[0] === 'deal' ? '' : targetOf(moves[0]);
}

/** One tag for each verdict. The choices are named only where they differ, or need transfers. */
export function verdictTags(marks: Marks, origin: Place | 'deal'): Tag[] {
  const choices = choicesAt(marks, origin);
  const verdicts = [...new Set(choices.map(({ verdict }) => verdict))];
  const isBlamed = marks.pointer?.kind === 'blame' && originOf(marks.pointer.moves.at(-1)!) === origin;
  if (isBlamed && choices.length === 0) return [{ text: VERDICT_SIGNS.lost, look: 'lost' }];
  const needTransfers = choices.every(({ moves }) => moves.length > 1);
  return verdicts.map((verdict) => {
    const names = choices.filter((choice) => choice.verdict === verdict).map(shortName);
    const detail = verdicts.length > 1 || needTransfers ? names.join('') : '';
    return { text: VERDICT_SIGNS[verdict] + detail, look: verdict };
  });
}

export function tagsAt(state: TableState, { name, series, column, highlighted }: PlaceView): Tag[] {
  const { marks } = state.snapshot;
  if (!isInviting(state)) return verdictTags(marks, name);
  if (series) return [{ text: `⇄${series.moves.length - 1}`, look: 'transfer' }];
  return column && highlighted ? [{ text: '⇄', look: 'transfer' }] : [];
}

export const Tags = ({ tags }: { tags: readonly Tag[] }): JSX.Element | null =>
  tags.length === 0 ? null : (
    <span class="tags" aria-hidden="true">
      {tags.map(({ text, look }) => (
        <span class={`tag ${look}`}>{text}</span>
      ))}
    </span>
  );
