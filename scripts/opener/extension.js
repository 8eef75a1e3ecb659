const { commands } = require('vscode');

exports.activate = async () => {
  await commands.executeCommand('countPatience.show');
};
