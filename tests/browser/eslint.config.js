// ESLint runs from the top of the repository, so that it reaches the client as well as these tests.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["tests/browser/generated", "tests/browser/test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-console": "error" } },
  {
    files: ["api/web/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Build elements with ui/dom.js, so that names stay text.",
        })),
      ],
    },
  },
  // Tests also hand functions to the page.
  { files: ["tests/browser/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
