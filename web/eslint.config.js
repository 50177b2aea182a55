import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      // Names come from users' files, so nothing is ever parsed as markup.
      "no-restricted-syntax": ["error", "Identifier[name=/^((inner|outer|insertAdjacent)HTML)$/]"],
    },
  },
  { files: ["page/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["page/workers/*.js"], languageOptions: { globals: globals.worker } },
  { files: ["*.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
