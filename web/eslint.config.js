import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

// Users' text stays text.
const MARKUP = { selector: "JSXAttribute[name.name='dangerouslySetInnerHTML']", message: "Render text as children." };

const GAME_WORDS = "/checkers|risk|territor|armies|^fen$|pdn/i";
const GAME_KNOWLEDGE = {
  selector: `:matches(${["Identifier[name", "Literal[value", "JSXText[value", "TemplateElement[value.raw"].map((node) => `${node}=${GAME_WORDS}]`).join()})`,
  message: "This folder serves every game. Ask through games/contract.ts or games/facts.ts.",
};

export default defineConfig(
  { ignores: ["dist", "src/api/generated.ts", "src/pocket/module", "**/*.js", "**/*.mjs"] },
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "max-lines": ["error", 500],
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "@typescript-eslint/no-confusing-void-expression": "off",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "no-restricted-syntax": ["error", MARKUP],
    },
  },
  {
    files: ["src/{home,invite,lessons,session,setup,table,ui}/**/*.{ts,tsx}"],
    ignores: ["**/*.test.ts"],
    rules: { "no-restricted-syntax": ["error", MARKUP, GAME_KNOWLEDGE] },
  },
);
