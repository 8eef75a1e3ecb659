import vsce from '@vscode/vsce';
import { cpSync } from 'node:fs';
import path from 'node:path';
import { inProject, manifest, root, run } from './project.mjs';

export const vsixPath = inProject(`${manifest.name}-${manifest.version}.vsix`);

/** What players see as the extension's page. The project's README is for those who have the source. */
export const PLAYERS_PAGE = 'media/page.md';

/** Packages the bundles that are in dist. With no public address, vsce refuses a page that has relative links. */
export const writeVsix = () =>
  run(process.execPath, [
    inProject('node_modules/@vscode/vsce/vsce'),
    'package',
    '--no-dependencies',
    '--allow-missing-repository',
    '--readme-path',
    PLAYERS_PAGE,
    '--out',
    vsixPath,
  ]);

/** The project's files that the .vsix holds. */
export const packagedFiles = () =>
  vsce.listFiles({ cwd: root, packageManager: vsce.PackageManager.None, readmePath: PLAYERS_PAGE });

/** Copies just the files that the .vsix holds. */
export async function copyExtension(folder) {
  for (const file of await packagedFiles()) {
    cpSync(inProject(file), path.join(folder, file === PLAYERS_PAGE ? 'readme.md' : file));
  }
}
