import { distance } from "fastest-levenshtein";

/** An error stops a file from loading or a line from running. A warning is likely, but not surely, a mistake. */
export type Severity = "error" | "warning";

/** Everything the checker can find, with its severity at worst. docs/checker.md explains each code. */
export const CATALOGUE = {
  syntax: "error",
  "lua-limit": "error",
  "reserved-name": "error",
  "declaration-only": "error",
  "duplicate-script": "error",
  "duplicate-member": "error",
  "file-name": "warning",
  "wrong-parent": "error",
  "override-mismatch": "error",
  "unknown-type": "warning",
  attribute: "error",
  handler: "error",
  "property-default": "error",
  "global-write": "warning",
  "missing-library": "error",
  "unknown-global": "warning",
  "unknown-member": "error",
  "readonly-write": "error",
  "call-style": "error",
  "argument-count": "error",
  "argument-type": "error",
  "assignment-type": "error",
  "return-type": "error",
  "exec-space": "error",
  "wrong-space": "warning",
  "rpc-signature": "error",
  "sync-type": "error",
  "ui-duplicate-id": "error",
  "ui-orphan": "error",
  "ui-component-names": "error",
  "ui-off-screen": "warning",
  "ui-reserved-corner": "warning",
} as const satisfies Record<string, Severity>;

export type Code = keyof typeof CATALOGUE;

export interface Finding {
  /** From the checked folder, with `/`. */
  file: string;
  line: number;
  severity: Severity;
  code: Code;
  message: string;
}

export type Report = (code: Code, where: { line: number }, message: string) => void;

export const IGNORE: Report = () => {};

/** Keeps a file of very many faults and names from taking quadratic time. */
const MOST_CANDIDATES = 1000;

/** "Did you mean ...?" when a candidate is a likely spelling, or else the other mend. */
export function suggest(name: string, candidates: Iterable<string>, otherwise: string): string {
  let mend = otherwise;
  let mostEdits = Math.max(2, name.length / 4);
  let tried = 0;
  for (const candidate of candidates) {
    if (++tried > MOST_CANDIDATES) break;
    const edits = Math.abs(name.length - candidate.length) > mostEdits ? Infinity : distance(name, candidate);
    if (edits > mostEdits) continue;
    mend = `Did you mean ${candidate}?`;
    mostEdits = edits - 1;
  }
  return mend;
}
