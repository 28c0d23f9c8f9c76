import { defineConfig } from "vitest/config";
import { NODE_FLAGS } from "./scripts/test/node-flags.ts";

export default defineConfig({
  cacheDir: ".cache/vitest",
  test: {
    include: ["spec/**/*.test.ts"],
    maxWorkers: 2,
    // A worker loads TypeScript once for all its files, so a file must undo what it changes in a module.
    isolate: false,
    execArgv: NODE_FLAGS,
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
