export const SAVE_ACTIONS = ['listGames', 'backUp', 'restore'] as const;
