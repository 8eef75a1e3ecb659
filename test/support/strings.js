import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

/** The first argument of every `t(…)` call in the source, and any call whose argument is no plain string. */
export function stringsInSource() {
  const [strings, computed] = [new Set(), []];
  const files = ['src', 'webview'].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => /\.tsx?$/.test(name))
      .sort()
      .map((name) => path.join(folder, name)),
  );
  for (const file of files) {
    const visit = (node) => {
      if (ts.isCallExpression(node) && ts.isIdentifier(node.expression) && node.expression.text === 't') {
        if (ts.isStringLiteral(node.arguments[0])) strings.add(node.arguments[0].text);
        else computed.push(file);
      }
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest));
  }
  return { strings: [...strings], computed };
}
