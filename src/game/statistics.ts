// eslint-disable-next-line @typescript-eslint/no-restricted-imports
export type { Tally } from '../progress/tallies';
