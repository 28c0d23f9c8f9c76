import { spawnSync } from "node:child_process";
import { chmodSync, cpSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, it } from "vitest";
import { inPackage } from "../../lib/package-root";
import { temporaryFolder, writeFiles } from "../support/workspace";

it("a command in a fresh clone has npm install the packages before it loads any, and stops if that fails", () => {
  const clone = temporaryFolder();
  for (const path of ["package.json", "package-lock.json", "scripts/gravehand.js", "scripts/setup"])
    cpSync(inPackage(path), join(clone, path), { recursive: true });
  writeFiles(clone, {
    "bin/npm": '#!/bin/sh\necho "npm $*"\nexit 1\n',
    "bin/npm.cmd": "@echo npm %*\r\n@exit /b 1\r\n",
  });
  chmodSync(join(clone, "bin/npm"), 0o755);
  const { status, stdout, stderr } = spawnSync(process.execPath, ["scripts/gravehand.js", "sync", "world"], {
    cwd: clone,
    encoding: "utf8",
    env: { ...process.env, PATH: `${join(clone, "bin")}${delimiter}${process.env.PATH}` },
  });
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^Installing the npm packages.*\nnpm ci --include=dev\s*$/);
});
