// Run from the project's root, which the patterns start from.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "**/target"] },
  js.configs.recommended,
  { files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["src/web/{guard,untranslate}.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { ...globals.browser, Uint8Array: false } },
  },
  { files: ["src/web/worker.js"], languageOptions: { sourceType: "script", globals: { ...globals.worker, wasm_bindgen: false, source: false } } },
];
