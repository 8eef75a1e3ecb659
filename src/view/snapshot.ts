import { isKing } from '../engine/cards';
import { dealLandings, dealSource, dealsLeft, hasDeals } from '../engine/deal';
import { factsOf } from '../engine/facts';
import { loansOf } from '../engine/loans';
import { refusalOf } from '../engine/moves';
import { PILES } from '../engine/notation';
import { columnsOf, pilesOf, type Position } from '../engine/position';
import type { Series } from '../engine/series';
import type { DealView, PlaceView, Settings } from '../protocol/table-view';
import type { Badge, ButtonView, Caption, Snapshot } from '../protocol/to-board';
import { cardsLeftWords } from '../text/card-words';
import { partsOf, withoutChips } from '../text/chips';
import { joinSentences } from '../text/language';
import { dealButtonWords, owedWords, repaidWords } from '../text/place-words';
import { notSavedWords } from './change-words';
import { hopsOf } from './hops';
import { placeView, visibleCards } from './place-view';
import { joinNotices, type Button, type Notice, type Scene } from './scene';
import type { Transition } from './transition';

/** Beside the way Home, which is always there. */
const MOST_CONTROLS = 5;
const STORY_ARROWS = 2;

/** Everything that a snapshot, the rows of Move… and the status bar are drawn from. */
export interface ViewState extends Scene {
  readonly activity: string;

  readonly revision: number;
  readonly transition: Transition;
  /** An answer to something that the player did or asked in this position. */
  readonly reply?: Notice;
  /** How many replies there have been. */
  readonly replies: number;
  readonly saving: boolean;
  readonly settings: Settings;
}

/** The series that the settings let the player see. */
export const markedSeries = ({ position, settings }: ViewState): readonly Series[] =>
  settings.transferMarks && !settings.countYourself ? factsOf(position).series : [];

/** The one message on show. A reply takes the place of the others, but no refusal hides the end of a game. */
export function noticeOf({ notice, reply, position, transition }: ViewState): Notice | undefined {
  const unasked = joinNotices(transition.notice, notice);
  if (!reply) return unasked;
  if (reply.refusal && notice && factsOf(position).status !== 'playing') {
    return { ...notice, text: joinSentences(reply.text, notice.text), refusal: true };
  }
  return { ...reply, buttons: reply.buttons ?? unasked?.buttons, links: reply.links ?? unasked?.links };
}

/** The buttons and the links on show. Only the first that asks for it is filled, and links that do not fit are left out. */
export function controlsOf(state: ViewState): { buttons: Button[]; links: Button[] } {
  const notice = noticeOf(state);
  const row = notice?.buttons ?? state.buttons;
  const filled = row.find((button) => button.filled && !button.disabled);
  const buttons = row.map((button) => ({ ...button, filled: button === filled }));
  const wanted = [...(notice?.links ?? []), ...(state.links ?? [])];
  const isFirstOfItsId = (link: Button): boolean =>
    [...row, ...wanted].find(({ id }) => id === link.id) === link;
  const room = MOST_CONTROLS - row.length - (state.panels?.steps ? STORY_ARROWS : 0);
  return { buttons, links: wanted.filter(isFirstOfItsId).slice(0, room) };
}

export const standingOfScene = ({ standing, position }: Pick<Scene, 'standing' | 'position'>): string =>
  standing ?? cardsLeftWords(factsOf(position).cardsLeft);

export function snapshotOf(state: ViewState): Snapshot {
  const { position, past = [position], settings, transition, isPlain } = state;
  const notice = noticeOf(state);
  const marks = { ...state.marks, ...notice?.marks };
  const series = markedSeries(state);
  const { owed, repaid } = loansOf(past);
  // An undo may come back to a repayment, which is no news.
  const loans = { owed, repaid: transition.kind === 'forwards' ? repaid : [] };
  const dressing = { marks, isPlain, start: past[0], loans };
  const columns = columnsOf(position).map((name) =>
    placeView(position, name, settings, { ...dressing, isPlain: state.hidesTransfers ? true : isPlain }),
  );
  const piles = pilesOf(position).map((name, index) => {
    const freeing = series.find(({ pile }) => pile === index);
    return placeView(position, name, settings, { ...dressing, freeing });
  });
  const { buttons, links } = controlsOf(state);
  const notSaved: Badge[] = state.saving ? [] : [{ text: notSavedWords(), tone: 'bad' }];
  return {
    revision: state.revision,
    activity: state.activity,
    subject: state.subject,
    title: state.title,
    standing: standingOfScene(state),
    status: factsOf(position).status,
    places: [...columns, ...piles],
    deal: hasDeals(position) ? dealView(position, settings) : undefined,
    hops: transition.hops,
    announcement: joinSentences(transition.announcement, ...(state.showing ? [] : loanNews(columns, state))),
    lastMoved: lastMoved(state),
    caption: notice?.text ? captionOf(notice, state.reply) : undefined,
    replies: state.replies,
    marks,
    badges: [...notSaved, ...(state.badges ?? [])],
    buttons: buttons.map(buttonView),
    links: links.map((link) => buttonView({ ...link, filled: false })),
    panels: state.panels ?? {},
    showing: state.showing ?? false,
    settings,
  };
}

/** For screen readers: the columns that the last step has paid back, or has taken a loan from. */
const loanNews = (columns: readonly PlaceView[], { transition, lastStep }: ViewState): string[] =>
  columns.map(({ name, column, cards }, index) => {
    if (column!.repaid.length > 0 && column!.owed === 0) return repaidWords(name);
    const hasChanged = lastStep?.before.columns[index].length !== cards.length;
    return transition.kind === 'forwards' && hasChanged ? owedWords(name, column!) : '';
  });

const captionOf = ({ text, tone }: Notice, reply?: Notice): Caption => ({
  parts: partsOf(text),
  text: withoutChips(text),
  tone,
  ...(reply?.refusal && reply.text === text && { isRefusal: true }),
});

const buttonView = ({ id, label, filled, disabled }: Button): ButtonView => ({ id, label, filled, disabled });

function lastMoved({ lastStep }: ViewState): number[] {
  if (!lastStep) return [];
  const hops = hopsOf(lastStep.before, lastStep.step);
  return hops.filter((hop) => !hop.under).map((hop) => hop.card);
}

function dealView(position: Position, settings: Settings): DealView {
  const source = dealSource(position);
  const visible = source === undefined ? [] : visibleCards(position.piles[source], settings);
  // In squared piles even a hidden king's path would give it away.
  const landings = dealLandings(position).filter(({ card }) => !settings.squaredPiles || !isKing(card));
  const left = dealsLeft(position);
  return {
    left,
    offered: !settings.countYourself && !refusalOf(position, 'deal'),
    ...dealButtonWords(left),
    landings: landings.map(({ card, pile }) => ({
      to: PILES[pile],
      under: isKing(card),
      face: visible.includes(card) ? card : undefined,
    })),
  };
}
