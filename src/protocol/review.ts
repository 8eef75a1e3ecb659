export const REVIEW_ACTIONS = ['review', 'backToWinnable'] as const;

export type ReviewModeName = 'review' | 'exercise';

export interface ReviewPanels {
  readonly moves?: never;
}
