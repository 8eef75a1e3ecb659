// Another extension: an empty webview to measure the board against, and work that needs no shell, which the server may lack.
const { existsSync, readFileSync, rmSync } = require('node:fs');
const path = require('node:path');
const vscode = require('vscode');

/** It runs until the open folder has a file "exit", which holds its exit code. */
function build() {
  const file = path.join(vscode.workspace.workspaceFolders[0].uri.fsPath, 'exit');
  const [write, close] = [new vscode.EventEmitter(), new vscode.EventEmitter()];
  let timer;
  function poll() {
    const code = existsSync(file) && readFileSync(file, 'utf8');
    if (!code) return;
    clearInterval(timer);
    rmSync(file);
    close.fire(Number(code));
  }
  function open() {
    write.fire('Building\r\n');
    timer = setInterval(poll, 20);
  }
  return { onDidWrite: write.event, onDidClose: close.event, open, close: () => clearInterval(timer) };
}

function echo() {
  const write = new vscode.EventEmitter();
  return { onDidWrite: write.event, handleInput: (text) => write.fire(text), open() {}, close() {} };
}

exports.activate = () => {
  const { commands, tasks, window, CustomExecution, Task, TaskScope } = vscode;
  const execution = new CustomExecution(async () => build());
  const task = new Task({ type: 'neighbour' }, TaskScope.Workspace, 'build <b>', 'neighbour', execution, []);
  tasks.registerTaskProvider('neighbour', { provideTasks: () => [task], resolveTask: () => task });
  commands.registerCommand('neighbour.build', () => tasks.executeTask(task));
  commands.registerCommand('neighbour.terminal', () =>
    window.createTerminal({ name: 'echo', pty: echo() }).show(),
  );
  commands.registerCommand('neighbour.show', () => commands.executeCommand('neighbour.empty.focus'));
  window.registerWebviewViewProvider('neighbour.empty', {
    resolveWebviewView: ({ webview }) => {
      webview.options = { enableScripts: true };
      webview.html = '<!DOCTYPE html><p class="empty">Empty</p>';
    },
  });
};
