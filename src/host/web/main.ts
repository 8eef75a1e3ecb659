import { Uri, workspace, type ExtensionContext } from 'vscode';
import type { StartThread } from '../../analysis/job-queue';
import type { Report } from '../../worker/jobs';
import { activateWith } from '../activate';
import { storageFiles } from '../workspace-files';

/** The web extension host's Worker refuses some schemes, but always takes a blob. */
async function blobAddressOf(script: Uri): Promise<string> {
  const bytes = new Uint8Array(await workspace.fs.readFile(script));
  return URL.createObjectURL(new Blob([bytes], { type: 'text/javascript' }));
}

function webThread(script: Uri): StartThread {
  let address: string | undefined;
  return async (onReport, onCrash) => {
    address ??= await blobAddressOf(script);
    const worker = new Worker(address);
    worker.onmessage = ({ data }: MessageEvent<Report>) => onReport(data);
    worker.onerror = (event) => onCrash(new Error(event.message));
    return { send: (job) => worker.postMessage(job), stop: () => worker.terminate() };
  };
}

export function activate(context: ExtensionContext): void {
  const solver = Uri.joinPath(context.extensionUri, 'dist', 'web', 'solver.js');
  activateWith(context, async (shell) => {
    const { startHost } = await import('../host');
    return startHost(context, shell, webThread(solver), storageFiles(context.globalStorageUri));
  });
}
