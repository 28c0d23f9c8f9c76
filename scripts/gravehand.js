#!/usr/bin/env node
import { existsSync } from "node:fs";

// Only a checkout has a lock file, and it may have no packages yet.
if (existsSync(new URL("../package-lock.json", import.meta.url))) await import("./setup/install.js");

await import("./typescript.js");
const { main } = await import("./cli.ts");
await main(process.argv.slice(2));
