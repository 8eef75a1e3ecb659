export const RECORD_ACTIONS = ['copyGame', 'importGame', 'saveToFile'] as const;
