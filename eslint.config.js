import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

/** Each layer of the game may import only from the layers after it. */
const LAYERS = [
  ["components"],
  ["server", "client"],
  ["protocol"],
  ["profile"],
  ["run"],
  ["combat", "arena"],
  ["cards"],
  ["content"],
  ["core"],
];
const RULE_FOLDERS = ["core", "content", "cards", "combat", "arena", "run", "protocol"];

/** How many folders deep a layer's files may lie. */
const NESTINGS = [0, 1, 2, 3];

function forbidImports(files, regex, message) {
  return { files, rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] } };
}

// A layer has folders named like other layers, as content/run is, so an import must climb out of it to count.
const layerRules = LAYERS.flatMap((layer, rank) =>
  layer.flatMap((folder) => {
    const others = LAYERS.slice(0, rank + 1)
      .flat()
      .filter((other) => other !== folder);
    const barred = [...others, "lib", "bots", "ui", "scripts"].join("|");
    return NESTINGS.map((nesting) =>
      forbidImports(
        [`src/${folder}/${"*/".repeat(nesting)}*.ts`],
        `^(\\.\\./){${nesting + 1},}(${barred})/`,
        `Imports run one way: ${LAYERS.map((each) => each.join(" | ")).join(" → ")}.`,
      ),
    );
  }),
);

export default defineConfig(
  { ignores: ["dist", ".cache", "lib/msw/engine.d.ts"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ["**/*.ts"],
    ignores: ["spec/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": [
        "error",
        { argsIgnorePattern: "^_", destructuredArrayIgnorePattern: "^_" },
      ],
    },
  },
  layerRules,
  forbidImports(
    ["lib/**"],
    "^(\\.\\./)+(src|bots|ui/layouts|scripts)/",
    "The toolchain knows nothing of the game.",
  ),
  {
    files: RULE_FOLDERS.map((folder) => `src/${folder}/**`),
    ignores: ["src/protocol/events/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        { selector: "Identifier[name=/^_[A-Z]/]", message: "Rules never touch the engine." },
        { selector: "Identifier[name=/^(os|Date|wait)$/]", message: "Rules never read the clock." },
        {
          selector: "MemberExpression[object.name=/^[Mm]ath$/][property.name='random']",
          message: "Rules draw from a seeded stream (core/random).",
        },
      ],
    },
  },
);
