import { t } from '../../text/language';

export const shortLabels = {
  next: (): string => t('Next Game'),
  fullGame: (): string => t('Play a Full Game'),
};
