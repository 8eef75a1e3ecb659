// No circles of imports, among files or among folders. eslint.config.mjs has the layers.
export default {
  forbidden: [
    { name: 'circle-of-files', severity: 'error', from: {}, to: { circular: true } },
    { name: 'circle-of-folders', severity: 'error', scope: 'folder', from: {}, to: { circular: true } },
  ],
  options: { includeOnly: '^(src|webview)/', tsPreCompilationDeps: true },
};
