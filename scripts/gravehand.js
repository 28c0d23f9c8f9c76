#!/usr/bin/env node
import { existsSync } from "node:fs";

// Only a checkout has a lock file, and it may have no packages yet.
if (existsSync(new URL("../package-lock.json", import.meta.url))) await import("./setup/install.js");

const { register } = await import("tsx/esm/api");
// The toolchain is TypeScript; a creator's own tsconfig.json must not change how it is read.
register({ tsconfig: false });
const { main } = await import("./cli.ts");
await main(process.argv.slice(2));
