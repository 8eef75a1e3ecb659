import type { Move, Place } from '../engine/notation';
import type { Position } from '../engine/position';
import { layOut } from './lay-out';

export type LessonName = 'count' | 'kings' | 'transfer' | 'series' | 'borrow' | 'deal' | 'cover' | 'lock';

/** A few cards that show one idea. The goal is always to clear the piles. Its words are in src/text/lessons.ts. */
export interface Lesson {
  /** Progress is stored under it, so it never changes. */
  readonly name: LessonName;
  readonly start: Position;
  /** The places that take part. The other columns need no card that is on the table. */
  readonly spotlight: readonly Place[];
  /** The way to the goal, in stages. Each stage has one instruction, which stands while its moves are made. */
  readonly stages: readonly (readonly Move[])[];
  /** What the board would otherwise give away. */
  readonly hides?: 'needs' | 'series';
  /** The one move that can lose, if there is one, and the cards that its answer speaks of, by place and rank. */
  readonly trap?: {
    readonly move: Move;
    readonly cause: readonly [Place, number];
    readonly blocked: readonly [Place, number];
  };
}

export const LESSONS: readonly Lesson[] = [
  {
    name: 'count',
    start: layOut('3 9 J 5 8 4 Q 7', { 3: '7', 4: '10 4', 5: 'Q', 6: '2' }),
    spotlight: ['d', '3', '4', '5', '6'],
    stages: [['4d'], ['6d'], ['3d', '5d'], ['4d']],
    hides: 'needs',
  },
  {
    name: 'kings',
    start: layOut('2 9 5 6-2 J 3 Q 8', { 4: '8 K A', 5: '7' }),
    spotlight: ['d', '4', '5'],
    stages: [['4d'], ['4d', '5d']],
  },
  {
    name: 'transfer',
    start: layOut('9 J 3-6 2-4 7 Q 5 10', { 4: '8 6' }),
    spotlight: ['c', 'd', '4'],
    stages: [['cd'], ['4d'], ['4c']],
    hides: 'series',
  },
  {
    name: 'series',
    start: layOut('9 J 3-6 2-4 4-8 6-Q 8 10', { 4: '10 A' }),
    spotlight: ['c', 'd', 'e', 'f', '4'],
    stages: [
      ['cd', 'ed', '4d'],
      ['fd', '4d'],
    ],
  },
  {
    name: 'borrow',
    start: layOut('3 9 J 6-7 5-2 8 4 Q', { 4: 'Q 7', 5: 'K' }),
    spotlight: ['d', 'e', '4', '5'],
    stages: [['de'], ['4e', '4d']],
    hides: 'series',
    trap: { move: '5d', cause: ['d', 7], blocked: ['4', 12] },
  },
  {
    name: 'deal',
    start: layOut('6 7 6 A 7 6 7 6', { 1: '2 5 3 7 4 9 6 8', 2: 'J 10' }),
    spotlight: ['d', '1', '2', '3', '4', '5', '6', '7', '8'],
    stages: [['1d'], ['deal'], ['3d', '5d', '2d', '7d', '4d', '8d', '6d'], ['deal'], ['4d', '3d']],
  },
  {
    name: 'cover',
    start: layOut('3 7 5-10 Q-J 8 4 6 2', { 3: '2', 4: '9 10' }),
    spotlight: ['c', 'd', '3', '4'],
    stages: [
      ['cd', '4d'],
      ['4c', '3c'],
    ],
    trap: { move: '3c', cause: ['c', 10], blocked: ['4', 9] },
  },
  {
    name: 'lock',
    start: layOut('2 8 5 J 3 Q 4 A', { 4: '9 7', 5: '9 6' }),
    spotlight: ['d', 'e', '4', '5'],
    stages: [['5d'], ['5e', '4e', '4d']],
    trap: { move: '4d', cause: ['5', 9], blocked: ['5', 6] },
  },
];
