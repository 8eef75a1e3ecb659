// The record commands, on a stand-in for the editor of a desktop window that is connected to a remote.
import { buildSync } from 'esbuild';
import assert from 'node:assert/strict';
import { eventually } from '../support/sessions';
import { clean } from './samples';

const bundle = buildSync({
  stdin: {
    contents: `export * from './src/host/record-commands'; export * from './test/support/windows';`,
    resolveDir: process.cwd(),
  },
  bundle: true,
  format: 'cjs',
  platform: 'node',
  external: ['vscode'],
  write: false,
});
const runBundle = new Function('module', 'require', bundle.outputFiles[0].text);

class Uri {
  constructor(scheme, path) {
    Object.assign(this, { scheme, path });
  }

  static file = (path) => new Uri('file', path);
}

/** A class whose constructor keeps its arguments under these names. */
const holding = (...names) =>
  function (...values) {
    for (const [index, name] of names.entries()) this[name] = values[index];
  };

function documentOf(text, languageId = 'count-record') {
  return {
    uri: new Uri('untitled', 'Untitled-1'),
    languageId,
    getText: () => text,
    lineAt: () => ({ text: text.split('\n')[0], range: {} }),
    positionAt: (offset) => offset,
  };
}

describe('the editor’s side of an import', () => {
  let editor;
  afterEach(() => {
    editor.close();
    assert.deepEqual(editor.faults, []);
  });

  /** Each way in holds this text. The player picks the row `from`, and then the local disk. */
  function openEditor(text, { from, documents = [] } = {}) {
    const seen = { errors: [], collections: 0 };
    const disposable = () => ({ dispose() {} });
    const picker = {
      ...disposable(),
      value: '',
      onDidChangeValue() {},
      onDidHide() {},
      hide() {},
      onDidAccept: (accept) => (picker.accept = accept),
      show() {
        picker.selectedItems = picker.items.filter(({ choice }) => choice.from === from);
        picker.accept();
      },
    };
    const vscode = {
      Uri,
      Range: holding('start', 'end'),
      Diagnostic: holding('range', 'message', 'severity'),
      DiagnosticSeverity: { Error: 0, Warning: 1, Information: 2 },
      Disposable: { from: disposable },
      ExtensionKind: { UI: 1, Workspace: 2 },
      UIKind: { Desktop: 1 },
      commands: { executeCommand: async () => {} },
      env: { uiKind: 1, remoteName: 'ssh-remote', clipboard: { readText: async () => text } },
      extensions: { getExtension: () => ({ extensionKind: 1 }) },
      languages: {
        registerCodeLensProvider: disposable,
        createDiagnosticCollection() {
          seen.collections++;
          return { set: (_, diagnostics) => (seen.diagnostics = diagnostics), delete() {} };
        },
      },
      window: {
        visibleTextEditors: [{ document: documentOf(text) }],
        createQuickPick: () => picker,
        showQuickPick: async (disks) => disks[0],
        showOpenDialog: async ({ defaultUri }) => [(seen.folder = defaultUri)],
        showErrorMessage: async (message) => void seen.errors.push(message),
      },
      workspace: {
        workspaceFolders: [{ uri: new Uri('vscode-remote', '/project') }],
        textDocuments: documents,
        onDidOpenTextDocument: disposable,
        onDidChangeTextDocument: disposable,
        onDidCloseTextDocument: disposable,
        decode: async (bytes) => new TextDecoder().decode(bytes),
        fs: { stat: async () => ({ size: text.length }), readFile: async () => Buffer.from(text) },
      },
    };
    const module = {};
    runBundle(module, (name) => (name === 'vscode' ? vscode : process.getBuiltinModule(name)));
    editor = module.exports.openWindow();
    editor.session.add(module.exports.recordCommands(editor.session, editor.records));
    return seen;
  }

  const request = (action, argument) => editor.session.request(action, argument);
  const caption = () => editor.session.presenter.snapshot().caption.text;
  const withTalk = `${clean}more moves: 5a`;

  for (const from of ['argument', 'clipboard', 'file', 'document']) {
    it(`names a skipped line of a record from the ${from}`, async () => {
      openEditor(withTalk, { from });
      await request('importGame', from === 'argument' ? withTalk : undefined);
      assert.match(caption(), /line 12 was skipped/);
    });
  }

  it('reaches the local disk, and refuses a large backup there as a backup', async () => {
    const backup = JSON.stringify({ backup: 'count-patience', contents: 'x'.repeat(2 ** 21) }, null, 2);
    const seen = openEditor(backup, { from: 'file' });
    await request('importGame');
    assert.equal(seen.folder.scheme, 'file');
    assert.match(seen.errors.join(), /not imported: this is a backup of Count.*Restore/);
  });

  it('rejects an argument that is no record', async () => {
    openEditor('');
    await assert.rejects(request('importGame', 7), /must be given as text/);
    await assert.rejects(request('importGame', 'hello'), /holds no piles/);
  });

  it('imports once on a double click', async () => {
    openEditor(clean);
    await Promise.all([request('importDocument'), request('importDocument')]);
    assert.equal((await editor.session.store.recent()).length, 1);
  });

  it('marks a skipped line in a record that is open', async () => {
    const seen = openEditor('', { documents: [documentOf(withTalk, 'plaintext')] });
    await eventually(() => seen.diagnostics);
    const marked = seen.diagnostics.map(({ range }) => withTalk.slice(range.start, range.end));
    assert.deepEqual(marked, ['more moves: 5a']);
  });

  it('checks no document while no record is open', async () => {
    const seen = openEditor('', { documents: [documentOf('A shopping list', 'plaintext')] });
    await request('copyGame');
    assert.equal(seen.collections, 0);
  });
});
