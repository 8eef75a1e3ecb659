import { t } from '../text/language';

export const sessionLabels = {
  stop: (): string => t('Stop'),
  backToGame: (): string => t('Back to My Game'),
};

export const searchingWords = (): string => t('Searching…');

export const solverFailedWords = (): string =>
  t('The solver could not run, so there is no answer. The “Count” output channel has the cause.');
