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
  ["content"],
  ["core"],
];
const RULE_FOLDERS = ["core", "content", "combat", "arena", "run", "protocol"];

function forbidImports(files, folders, message) {
  const patterns = [{ regex: `^(\\.\\./)+(${folders.join("|")})/`, message }];
  return { files, rules: { "no-restricted-imports": ["error", { patterns }] } };
}

const layerRules = LAYERS.flatMap((layer, depth) =>
  layer.map((folder) => {
    const barred = LAYERS.slice(0, depth + 1)
      .flat()
      .filter((other) => other !== folder);
    return forbidImports(
      [`src/${folder}/**`],
      [...barred, "lib", "bots", "ui", "scripts"],
      `Imports run one way: ${LAYERS.map((each) => each.join(" | ")).join(" → ")}.`,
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
  { rules: { eqeqeq: "error", "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }] } },
  layerRules,
  forbidImports(
    ["lib/**"],
    ["src", "bots", "ui/layouts", "scripts"],
    "The toolchain knows nothing of the game.",
  ),
  {
    files: RULE_FOLDERS.map((folder) => `src/${folder}/**`),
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
