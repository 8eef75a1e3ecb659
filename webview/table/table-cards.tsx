import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Face } from '../../src/engine/cards';
import type { Place } from '../../src/engine/notation';
import { rankLetter } from '../../src/text/card-words';
import { classes } from '../parts/props';
import { facesOf, isInviting, landingsOf, litCardsOf, type TableState } from './arrangement';
import { ClassicFace } from './faces';
import type { Geometry, Point } from './geometry';
import type { Spreads } from './spread';
import { Tags, tagsAt, type Tag } from './tags';
import './cards.css';

/** The z-index from which cards pass over all those at rest. */
const FLYING_HEIGHT = 40;

/** A card that follows the pointer. */
export interface HeldCard {
  readonly card: number;
  readonly corner: Point;
  /** The column that it would land on. */
  readonly over?: Place;
}

export interface TableProps {
  readonly state: TableState;
  readonly geometry: Geometry;
  readonly spreads: Spreads;
  readonly held?: HeldCard;
}

interface CardProps {
  readonly id: number;
  readonly face?: Face;
  readonly corner: Point;
  readonly height: number;
  readonly look: string;
  readonly exposedAt?: Place;
  readonly tags: readonly Tag[];
  /** Set if it has a classic face. */
  readonly classicWidth?: number;
}

/** A move changes a few cards of a hundred, so the rest are not drawn again. */
function TableCard(props: CardProps): JSX.Element {
  const { id, face, corner, height, look, exposedAt, tags, classicWidth } = props;
  return useMemo(
    () => (
      <div
        class={`card ${look}`}
        data-card={id}
        data-rank={face?.rank}
        data-suit={face?.suit}
        data-exposed={exposedAt}
        style={{ translate: `${corner.x}px ${corner.y}px`, zIndex: height }}
      >
        {face && <span class="rank">{rankLetter(face.rank)}</span>}
        {face && classicWidth && <ClassicFace face={face} cardWidth={classicWidth} />}
        <Tags tags={tags} />
      </div>
    ),
    [JSON.stringify(props)],
  );
}

/** Each card keeps its element, and travels by a CSS transition. The places' buttons take the input. */
export function TableCards({ state, geometry, spreads, held }: TableProps): JSX.Element {
  const { snapshot, arrangement, flying, picked, preview, pointed } = state;
  const faces = facesOf(snapshot);
  const lit = litCardsOf(state);
  const exposed = new Map(snapshot.places.map(({ name, cards }) => [cards.at(-1)?.id, name]));
  const previewed = preview?.hops.slice(0, preview.index).map(({ card }) => card) ?? [];
  const dealtOn = landingsOf(state).flatMap(({ to, under }) => (under ? [] : to));
  const classicWidth = snapshot.settings.cardFaces === 'classic' ? geometry.cardWidth : undefined;

  const cards = snapshot.places.flatMap((place) => {
    const { x, cards: rows } = spreads.get(place.name)!;
    return arrangement.get(place.name)!.map((id, index): CardProps => {
      const face = faces.get(id);
      const isLast = index === rows.length - 1;
      const exposedAt = exposed.get(id);
      const isReady = isLast && exposedAt === place.name;
      const isHeld = held?.card === id;
      const flight = isHeld ? flying.length : flying.lastIndexOf(id);
      const look = classes({
        covered: !isLast,
        'in-column': place.column,
        buried: !isLast && !place.column,
        back: !face,
        squeezed: rows[index].squeezed,
        folded: rows[index].inset !== undefined,
        'dealt-on': isLast && dealtOn.includes(place.name),
        playable: isReady && place.highlighted && isInviting(state) && !dealtOn.includes(place.name),
        picked: isReady && place === picked && place.movable,
        moved: isLast && snapshot.status !== 'won' && snapshot.lastMoved.includes(id),
        repaid: place.column?.repaid.includes(id),
        lit: lit.has(id),
        left: previewed.includes(id),
        same: face && face.rank === pointed.rank && !preview,
        flying: flying.includes(id),
        held: isHeld,
      });
      const corner = isHeld ? held.corner : { x: x + (rows[index].inset ?? 0), y: rows[index].y };
      const height = flight < 0 ? index : FLYING_HEIGHT + flight;
      const tags = isReady ? tagsAt(state, place) : [];
      return {
        id,
        face,
        corner,
        height,
        look: tags.length ? `${look} tagged` : look,
        exposedAt,
        tags,
        classicWidth,
      };
    });
  });

  // An element that changes its place in the document loses its transition.
  cards.sort((one, other) => one.id - other.id);
  return (
    <div class={classes({ cards: true, classic: classicWidth })}>
      {cards.map((card) => (
        <TableCard key={card.id} {...card} />
      ))}
    </div>
  );
}
