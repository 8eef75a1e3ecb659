import { t } from '../../text/language';

export const shortLabels = {
  next: (): string => t('Next Game'),
  fullGame: (): string => t('Try a Full Game'),
  backToFullGame: (): string => t('Back to the Full Game'),
};
