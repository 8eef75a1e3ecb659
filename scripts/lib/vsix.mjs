import vsce from '@vscode/vsce';
import { cpSync } from 'node:fs';
import path from 'node:path';
import { inProject, manifest, root, run } from './project.mjs';

export const vsixPath = inProject(`${manifest.name}-${manifest.version}.vsix`);

/** Packages the bundles that are in dist. The project has no public address, so no link is rewritten. */
export const writeVsix = () =>
  run(process.execPath, [
    inProject('node_modules/@vscode/vsce/vsce'),
    'package',
    '--no-dependencies',
    '--allow-missing-repository',
    '--no-rewrite-relative-links',
    '--out',
    vsixPath,
  ]);

/** Copies just the files that the .vsix holds. */
export async function copyExtension(folder) {
  for (const file of await vsce.listFiles({ cwd: root, packageManager: vsce.PackageManager.None }))
    cpSync(inProject(file), path.join(folder, file));
}
