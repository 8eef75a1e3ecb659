import { t } from '../text/language';

export const atStartWords = (): string => t('the cards are already as they began');
