/** What the checker knows about a world's scripts before they run. Without it the emulator would be the kinder. */
import { checkDeclarations, checkScript } from "../../checker/check-script";
import type { Code } from "../../checker/findings";
import { TypeTable } from "../../checker/type-table";
import type { Script } from "../../mlua/script";
import { engineApi } from "../../msw/api";

export interface ScriptFile {
  path: string;
  script: Script;
}

/** A script with one of these in its declarations has no meaning that could be emulated. */
const MEANINGLESS: Code[] = [
  "assignment-type",
  "duplicate-member",
  "exec-space",
  "handler",
  "override-mismatch",
  "reserved-name",
  "sync-type",
  "wrong-parent",
];

/** Lua would run these, or meet them only on a path that is taken. Maker's static checker stops the whole script. */
const STATIC_ERRORS: Code[] = [
  "argument-count",
  "argument-type",
  "assignment-type",
  "attribute",
  "call-style",
  "declaration-only",
  "readonly-write",
  "reserved-name",
  "return-type",
  "rpc-signature",
];

function faultsOf(files: ScriptFile[], check: typeof checkScript, codes: Code[]): [ScriptFile, string][] {
  const types = new TypeTable(
    engineApi(),
    files.map(({ script }) => script),
    new Set(),
  );
  const faults: [ScriptFile, string][] = [];
  for (const file of files) {
    check(file.script, types, (code, { line }, message) => {
      if (codes.includes(code)) faults.push([file, `${file.path}:${line}: ${message}`]);
    });
  }
  return faults;
}

export function meaninglessScripts(files: ScriptFile[]): [ScriptFile, string][] {
  return faultsOf(files, checkDeclarations, MEANINGLESS);
}

export function staticErrors(files: ScriptFile[]): string[] {
  return faultsOf(files, checkScript, STATIC_ERRORS).map(([, fault]) => fault);
}
