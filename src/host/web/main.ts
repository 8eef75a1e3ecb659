import { Uri, workspace, type ExtensionContext } from 'vscode';
import type { StartThread } from '../../analysis/solver-thread';
import type { Answer } from '../../solver/protocol';
import { activateWith } from '../activate';

function webThread(script: Uri): StartThread {
  // The web extension host's Worker refuses some schemes, but always takes a blob.
  let address: string | undefined;
  return async (onAnswer, onCrash) => {
    address ??= URL.createObjectURL(
      new Blob([new Uint8Array(await workspace.fs.readFile(script))], { type: 'text/javascript' }),
    );
    const worker = new Worker(address);
    worker.onmessage = ({ data }: MessageEvent<{ result: Answer }>) => onAnswer(data.result);
    worker.onerror = (event) => onCrash(new Error(event.message));
    return {
      ask: (question) => worker.postMessage({ name: 'solve', input: question }),
      stop: () => worker.terminate(),
    };
  };
}

export function activate(context: ExtensionContext): void {
  activateWith(context, webThread(Uri.joinPath(context.extensionUri, 'dist', 'web', 'solver.js')));
}
