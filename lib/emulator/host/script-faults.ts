/** What the checker knows about a world's scripts before they run. Without it the emulator would be the kinder. */
import { checkDeclarations, checkScript } from "../../checker/check-script";
import type { Code } from "../../checker/findings";
import { TypeTable } from "../../checker/type-table";
import type { Script } from "../../mlua/script";
import { engineApi } from "../../msw/api";
import { Refusal } from "../../refusal";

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

function faultsOf(files: ScriptFile[], check: typeof checkScript, codes: Code[]): string[] {
  const types = new TypeTable(
    engineApi(),
    files.map(({ script }) => script),
    new Set(),
  );
  const faults: string[] = [];
  for (const { path, script } of files) {
    check(script, types, (code, { line }, message) => {
      if (codes.includes(code)) faults.push(`${path}:${line}: ${message}`);
    });
  }
  return faults;
}

export function refuseMeaningless(files: ScriptFile[]): void {
  const [first] = faultsOf(files, checkDeclarations, MEANINGLESS);
  if (first !== undefined) throw new Refusal(first);
}

export function staticErrors(files: ScriptFile[]): string[] {
  return faultsOf(files, checkScript, STATIC_ERRORS);
}
