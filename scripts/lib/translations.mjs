// VS Code takes one bundle for each language. The translations are kept in a file for each subject.
import { readFileSync, readdirSync } from 'node:fs';
import { inProject, writeIfChanged } from './project.mjs';

export function writeRussianBundle() {
  const bundle = {};
  for (const name of readdirSync(inProject('l10n', 'ru')).sort()) {
    const translations = JSON.parse(readFileSync(inProject('l10n', 'ru', name), 'utf8'));
    for (const [english, russian] of Object.entries(translations)) {
      if (Object.hasOwn(bundle, english) && bundle[english] !== russian) {
        throw new Error(`l10n/ru/${name} translates "${english}" differently from another file.`);
      }
      bundle[english] = russian;
    }
  }
  writeIfChanged(inProject('l10n', 'bundle.l10n.ru.json'), JSON.stringify(bundle));
}
