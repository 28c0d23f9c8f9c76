#!/usr/bin/env node
import { register } from "tsx/esm/api";

// The toolchain is TypeScript; a creator's own tsconfig.json must not change how it is read.
register({ tsconfig: false });
const { main } = await import("./cli.ts");
await main(process.argv.slice(2));
