import { window, type Uri } from 'vscode';
import { openBoard } from '../features/records/open-board';
import { boardOfAddress } from '../record/link';
import type { Session } from '../session/session';
import { messageOf } from '../text/language';
import { Refused } from '../text/refused';
import { linkWords } from './record-editor-words';

/** For a link that was clicked outside the editor. A notification says why one cannot be opened. */
export async function openLink(session: Session, uri: Uri): Promise<void> {
  try {
    await openBoard(session, boardOfAddress(uri.path, uri.query + uri.fragment));
  } catch (error) {
    if (!(error instanceof Refused)) session.onFault(error);
    void window.showErrorMessage(linkWords.failed(messageOf(error)));
  }
}
