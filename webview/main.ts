import { messageOf, useBundle, type Bundle } from '../src/text/language';
import { Board } from './board';
import './styles/index.css';

useBundle(JSON.parse(document.getElementById('bundle')!.textContent) as Bundle);

const { bridge } = new Board();
const reportFocus = (): void => bridge.post({ type: 'focus', focused: document.hasFocus() });
window.addEventListener('focus', reportFocus);
window.addEventListener('blur', reportFocus);
window.addEventListener('error', (event) =>
  bridge.post({ type: 'fault', message: messageOf(event.error ?? event.message).slice(0, 4000) }),
);
bridge.post({ type: 'ready' });
if (document.hasFocus()) reportFocus();
