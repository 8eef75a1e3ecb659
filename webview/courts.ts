import JC from '../media/courts/JC.svg';
import JD from '../media/courts/JD.svg';
import JH from '../media/courts/JH.svg';
import JS from '../media/courts/JS.svg';
import QC from '../media/courts/QC.svg';
import QD from '../media/courts/QD.svg';
import QH from '../media/courts/QH.svg';
import QS from '../media/courts/QS.svg';
import KC from '../media/courts/KC.svg';
import KD from '../media/courts/KD.svg';
import KH from '../media/courts/KH.svg';
import KS from '../media/courts/KS.svg';
import { cardCode, type Face } from '../src/engine/cards';

/** Bundled, since the board fetches nothing. */
const PICTURES: Record<string, string> = { JC, JD, JH, JS, QC, QD, QH, QS, KC, KD, KH, KS };
const addresses: Record<string, string> = {};

/** The address of a court card's picture. */
export function courtPicture(face: Face): string {
  const code = cardCode(face);
  addresses[code] ??= URL.createObjectURL(new Blob([PICTURES[code]], { type: 'image/svg+xml' }));
  return addresses[code];
}
