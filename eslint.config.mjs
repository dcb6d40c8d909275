import js from "@eslint/js";
import globals from "globals";

const words = { gettext: "readonly", ngettext: "readonly" }; // lib/book/static/gettext.js

export default [
  js.configs.recommended,
  {
    languageOptions: { sourceType: "script", globals: { ...globals.browser, ...words } },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-eval": "error" },
  },
  { files: ["**/gettext.js"], languageOptions: { globals: { gettext: "off", ngettext: "off" } } },
  { files: ["**/*.mjs"], languageOptions: { sourceType: "module" } },
  { files: ["**/worker.js"], languageOptions: { sourceType: "module", globals: globals.worker } },
];
