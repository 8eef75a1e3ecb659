export const RECORD_ACTIONS = [
  'copyGame',
  'saveToFile',
  'importGame',
  'importDocument',
  'typeLayout',
  'otherWayUp',
] as const;
