import vsce from '@vscode/vsce';
import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
/** As it is packaged. */
const PAGE = 'out/page.md';

describe('the package', () => {
  it('holds what the manifest names, no tools or maps, and under 1 MB', async () => {
    const files = await vsce.listFiles({ packageManager: vsce.PackageManager.None, readmePath: PAGE });
    const named = readFileSync('package.json', 'utf8').match(/(?<="(\.\/)?)(dist|media)\/[^"]+/g);
    assert.deepEqual(
      [
        ...named,
        'dist/solver.js',
        'dist/web/solver.js',
        'CHANGELOG.md',
        'LICENSE',
        'THIRD-PARTY-NOTICES.md',
      ].filter((file) => !files.includes(file)),
      [],
    );
    assert.deepEqual(
      files.filter((file) => /cli|\.map$|\.ts$|^(test|tools|scripts|docs|node_modules)/.test(file)),
      [],
    );
    const parts = readdirSync('dist/parts').filter((name) => name.endsWith('.js'));
    assert.deepEqual(
      parts.filter((name) => !files.includes(`dist/parts/${name}`)),
      [],
    );
    assert.ok(statSync(`count-patience-${manifest.version}.vsix`).size < 1_000_000);
  });

  it('has a page for players that has no picture or link to break, and names only what exists', () => {
    const page = readFileSync(PAGE, 'utf8');
    assert.match(page, /^# Count\n/);
    assert.doesNotMatch(page, /\]\(|<\w|https?:|data:|npm /);
    const [titles, russianTitles, words] = [
      'package.nls.json',
      'package.nls.ru.json',
      'l10n/bundle.l10n.ru.json',
    ].map((file) => JSON.parse(readFileSync(file, 'utf8')));
    const known = [
      ...Object.values(titles),
      ...Object.values(russianTitles),
      ...Object.entries(words).flat(),
    ];
    const named = [...page.matchAll(/\*\*(?:Count: )?([^*]+)\*\*/g)].map(([, text]) => text);
    assert.ok(named.length > 10);
    assert.deepEqual(
      named.filter((name) => !known.includes(name)),
      [],
    );
  });

  it('credits every library that is bundled', () => {
    const sources = ['web/extension', 'webview', 'web/solver'].flatMap(
      (name) => JSON.parse(readFileSync(`dist/${name}.js.map`, 'utf8')).sources,
    );
    const libraries = new Set(
      sources.flatMap((source) => /node_modules\/((@[^/]+\/)?[^/]+)/.exec(source)?.[1] ?? []),
    );
    assert.ok(libraries.has('valibot'));
    for (const library of libraries)
      assert.ok(readFileSync('THIRD-PARTY-NOTICES.md', 'utf8').includes(library), library);
  });

  it('reads at activation only the ways in: under 10 kB, and none of the game', () => {
    const entry = readFileSync('dist/extension.js', 'utf8');
    const eager = [...entry.matchAll(/=require\("\.\/(parts\/[^"]+)"\)/g)].map(([, part]) => `dist/${part}`);
    assert.ok(eager.length > 0);
    const code = [entry, ...eager.map((file) => readFileSync(file, 'utf8'))].join('');
    assert.ok(Buffer.byteLength(code) < 10_000);
    assert.match(readFileSync('dist/web/extension.js', 'utf8'), /GameController/);
    assert.doesNotMatch(code, /GameController/);
  });

  it('has a lock file that names no registry', () =>
    assert.doesNotMatch(readFileSync('package-lock.json', 'utf8'), /"resolved"/));

  it('has docs that name every command and setting, and whose links lead somewhere', () => {
    const pages = [
      'README.md',
      ...readdirSync('docs')
        .filter((name) => name.endsWith('.md'))
        .map((name) => `docs/${name}`),
    ];
    const text = pages.map((page) => readFileSync(page, 'utf8')).join();
    const names = [
      ...manifest.contributes.commands.map(({ command }) => command),
      ...Object.keys(manifest.contributes.configuration.properties),
    ];
    assert.deepEqual(
      names.filter((name) => !text.includes(`\`${name.replace('countPatience.', '')}\``)),
      [],
    );
    for (const page of pages) {
      for (const [, link] of readFileSync(page, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g))
        assert.ok(existsSync(path.join(path.dirname(page), link)), `${page}: ${link}`);
    }
  });
});
