import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["web/guard.js"], languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { ...globals.browser, Uint8Array: false } } },
  { files: ["web/worker.js"], languageOptions: { sourceType: "script", globals: { ...globals.worker, wasm_bindgen: false, source: false } } },
];
