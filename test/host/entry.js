// Mocha's browser build runs in both hosts, so one bundle serves them.
import 'mocha/mocha.js';
import { defineSuite, runAndReport } from './suite';

export function run() {
  globalThis.location ??= { search: '' };
  const { mocha } = globalThis;
  mocha.setup({ ui: 'bdd', timeout: 120_000, reporter: function Silent() {} });
  defineSuite();
  return runAndReport(mocha);
}
