import { createRequire } from "node:module";

// `.ci/run` installs the tools under `target`, where an import would not look.
const require = createRequire(new URL("../target/ci-tools/", import.meta.url));
const browser = [
  "document", "fetch", "HTMLElement", "HTMLFormElement", "HTMLInputElement", "location",
  "sessionStorage", "setInterval", "setTimeout", "URLSearchParams", "window",
];

export default [
  require("@eslint/js").configs.recommended,
  { languageOptions: { globals: Object.fromEntries(browser.map((name) => [name, "readonly"])) } },
];
