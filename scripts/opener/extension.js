const { commands } = require('vscode');

exports.activate = () => void commands.executeCommand('countPatience.show');
