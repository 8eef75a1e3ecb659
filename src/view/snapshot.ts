import type { Outlook } from '../analysis/advisor';
import { COLUMNS, PILES } from '../engine/notation';
import type { Series } from '../engine/series';
import { statusOf } from '../engine/status';
import { positionOf, timelineOf, type Game } from '../game/game';
import type { Notice, Settings, Snapshot } from '../protocol/to-board';
import { plural, t } from '../text/language';
import { hopsOf } from './hops';
import { placeView } from './places';
import { dealView, situationOf } from './situation';
import { titleOf, type Story } from './story';

/** Everything that a snapshot is drawn from. */
export interface Scene {
  readonly game: Game;
  readonly revision: number;
  readonly story: Story;
  readonly series: readonly Series[];
  /** An answer to something that the player did or asked in this position. */
  readonly reply?: Notice;
  readonly outlook?: Outlook;
  readonly showing: boolean;
  readonly saving: boolean;
  readonly settings: Settings;
}

/** The series that the settings let the player see. */
export const markedSeries = ({ series, settings }: Scene): readonly Series[] =>
  settings.transferMarks && !settings.countYourself ? series : [];

const firstTip = ({ countYourself }: Settings): Notice => ({
  text: countYourself
    ? t('Click a card, then its column. The “?” above has the rules.')
    : t('Click a marked card to play it. The “?” above has the rules.'),
  tone: 'plain',
});

/** A reply takes the situation's place, but the ways out of a lost game stay on offer, and no refusal hides a game's end. */
export function noticeOf({ game, series, outlook, settings, reply, story }: Scene): Notice | undefined {
  const situation = situationOf(game, series, outlook, settings);
  if (reply?.refusal && situation && statusOf(positionOf(game)) !== 'playing')
    return { ...situation, text: `${reply.text} ${situation.text}`, refusal: true };
  if (reply) return { ...reply, actions: reply.actions ?? situation?.actions };
  const told = story.isFirstGame ? firstTip(settings) : story.notice;
  if (!told || !situation) return told ?? situation;
  return {
    ...situation,
    text: `${told.text} ${situation.text}`,
    actions: [...(situation.actions ?? []), ...(told.actions ?? [])],
  };
}

export function snapshotOf(scene: Scene): Snapshot {
  const { game, settings, story } = scene;
  const position = positionOf(game);
  const series = markedSeries(scene);
  return {
    revision: scene.revision,
    title: titleOf(game),
    status: statusOf(position),
    places: [
      ...COLUMNS.map((name) => placeView(position, name, settings)),
      ...PILES.map((name, index) =>
        placeView(
          position,
          name,
          settings,
          series.find(({ pile }) => pile === index),
        ),
      ),
    ],
    deal: dealView(position, settings),
    hops: story.hops,
    announcement: story.announcement,
    lastMoved: game.cursor
      ? hopsOf(timelineOf(game)[game.cursor - 1], game.steps[game.cursor - 1])
          .filter((hop) => !hop.under)
          .map((hop) => hop.card)
      : [],
    notice: noticeOf(scene),
    badges: badgesOf(scene),
    showing: scene.showing,
    settings,
  };
}

function badgesOf({ game, settings, saving, outlook }: Scene): Snapshot['badges'] {
  return [
    ...(saving ? [] : [{ text: t('not saved'), tone: 'bad' as const }]),
    ...(settings.countYourself
      ? [{ text: plural(game.slips, t('# slip|# slips')), tone: 'plain' as const }]
      : []),
    ...(settings.liveVerdict && statusOf(positionOf(game)) !== 'won' ? [verdictBadge(outlook)] : []),
  ];
}

function verdictBadge(outlook: Outlook | undefined): Snapshot['badges'][number] {
  if (!outlook) return { text: t('thinking…'), tone: 'busy' };
  if (outlook === 'yes') return { text: t('can be won'), tone: 'good' };
  return outlook === 'unknown'
    ? { text: t('not known'), tone: 'plain' }
    : { text: t('cannot be won'), tone: 'bad' };
}
