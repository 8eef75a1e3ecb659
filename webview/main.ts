// These styles come first, so that each part's own can overrule them.
import './parts/tokens.css';
import './parts/controls.css';
import { h, render } from 'preact';
import { messageOf, useBundle, type Bundle } from '../src/text/language';
import { Board } from './board';
import { reportFocus } from './input/keys';
import { signalFocusChanges } from './work/focus-signal';
import { PassedKeys } from './work/passed-keys';
import { WorkLine, showWork } from './work/work';

const LONGEST_FAULT = 4000;

useBundle(JSON.parse(document.getElementById('bundle')!.textContent) as Bundle);

const { host } = new Board();
const passedKeys = new PassedKeys();
render(h(WorkLine, null), document.body.appendChild(document.createElement('div')));
host.onWorkMessage = (message) => {
  if (message.type === 'work') showWork({ ...message.work, goTo: () => host.post({ type: 'goToWork' }) });
  else if (message.type === 'passedKey') passedKeys.take(message.key);
  else passedKeys.allHaveCome();
};

const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
window.addEventListener('error', (event) => {
  const message = messageOf(event.error ?? event.message);
  host.post({ type: 'fault', message: message.slice(0, LONGEST_FAULT) });
});
host.post({ type: 'ready', timeZone });
reportFocus(({ focused }) => {
  document.body.toggleAttribute('data-has-keys', focused);
  host.post({ type: 'focus', focused, timeZone });
});
signalFocusChanges();
