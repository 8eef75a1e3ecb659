import { messageOf, useBundle, type Bundle } from '../src/text/language';
import { App } from './app';
import { reportFocus } from './focus';
import './styles/index.css';

const LONGEST_FAULT = 4000;

useBundle(JSON.parse(document.getElementById('bundle')!.textContent) as Bundle);

const { host } = new App();
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
window.addEventListener('error', (event) => {
  const message = messageOf(event.error ?? event.message);
  host.post({ type: 'fault', message: message.slice(0, LONGEST_FAULT) });
});
host.post({ type: 'ready', timeZone });
reportFocus((focus) => host.post({ type: 'focus', ...focus, timeZone }));
