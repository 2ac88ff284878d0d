import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["static/start.js", "static/first-page.js", "static/rest.js"], languageOptions: { globals: globals.browser } },
  { files: ["static/*worker.js"], languageOptions: { globals: { ...globals.worker, ...globals.serviceworker } } },
  { files: ["scripts/**"], languageOptions: { globals: globals.node } },
  // Tests run in Node, and send functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
