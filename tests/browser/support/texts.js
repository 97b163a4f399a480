// The texts that the client's source has.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import ts from "typescript";

export const CLIENT = fileURLToPath(new URL("../../../api/web", import.meta.url));

/** Those that go through `t`, and the sentences that do not. */
export function texts() {
  const found = { translated: new Set(), untranslated: new Set() };
  /** @param {ts.Node} node */
  function visit(node) {
    if (ts.isCallExpression(node) && node.expression.getText() === "t") {
      const [text, ...rest] = node.arguments;
      if (!text || !ts.isStringLiteral(text)) throw new Error(`${node.getText()} needs a literal.`);
      found.translated.add(text.text);
      rest.forEach(visit);
    } else if (ts.isPropertyAssignment(node)) visit(node.initializer);
    else if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) {
      if (/(^|\. )[A-Z][a-z]+ [a-z]/.test(node.text)) found.untranslated.add(node.text);
    } else ts.forEachChild(node, visit);
  }
  // The API's reference is in English.
  for (const name of readdirSync(CLIENT, { recursive: true, encoding: "utf8" }).toSorted()) {
    if (name.endsWith(".js") && name !== "docs.js")
      visit(ts.createSourceFile(name, readFileSync(join(CLIENT, name), "utf8"), ts.ScriptTarget.Latest, true));
  }
  return { translated: [...found.translated], untranslated: [...found.untranslated] };
}
