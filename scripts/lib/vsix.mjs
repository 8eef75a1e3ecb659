import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { inProject, manifest, root, run, writeIfChanged } from './project.mjs';

export const vsixPath = inProject(`${manifest.name}-${manifest.version}.vsix`);

/** What players see as the extension's page. The project's README is for those who have the source. */
const PLAYERS_PAGE = 'media/page.md';
const PACKAGED_PAGE = 'out/page.md';

/**
 * The page shows only a picture with a public address. vsce makes one from the manifest's `repository`, and until
 * there is one the page goes without. Gives the page's path.
 */
function writePage() {
  const page = readFileSync(inProject(PLAYERS_PAGE), 'utf8');
  const picture = manifest.repository ? '$1(media/$2)\n\n' : '';
  writeIfChanged(inProject(PACKAGED_PAGE), page.replace(/^(!\[.*\])\((.*)\)\s+/m, picture));
  return PACKAGED_PAGE;
}

/** Packages the bundles that are in dist. */
export const writeVsix = () =>
  run(process.execPath, [
    inProject('node_modules/@vscode/vsce/vsce'),
    'package',
    '--no-dependencies',
    ...(manifest.repository ? [] : ['--allow-missing-repository', '--no-rewrite-relative-links']),
    '--readme-path',
    writePage(),
    '--out',
    vsixPath,
  ]);

/** The project's files that the .vsix holds. */
async function packagedFiles() {
  // It takes a second to load, and a start on the desktop does not need it.
  const { default: vsce } = await import('@vscode/vsce');
  return vsce.listFiles({ cwd: root, packageManager: vsce.PackageManager.None, readmePath: writePage() });
}

/** Copies just the files that the .vsix holds. */
export async function copyExtension(folder) {
  for (const file of await packagedFiles()) {
    cpSync(inProject(file), path.join(folder, file === PACKAGED_PAGE ? 'readme.md' : file));
  }
}
