/**
 * Refresh reimports only files whose modified time has moved. After a signature changes, Maker can keep a false
 * error on an unchanged caller until that is reimported too.
 */
import { parseScript, type Script } from "../../mlua/parse";
import { signatureOf } from "../fingerprint/script";
import { unlessRefused } from "../json/read";

export interface SignatureChange {
  script: string;
  methods: string[];
}

/** The methods that were added, removed or declared otherwise. */
export function signatureChange(before: Buffer, after: Buffer): SignatureChange | undefined {
  const [old, next] = [before, after].map((bytes) => unlessRefused(() => parseScript(bytes.toString())));
  const methods = [...methodsOnlyIn(old, next), ...methodsOnlyIn(next, old)];
  return next && methods.length > 0 ? { script: next.name, methods } : undefined;
}

function methodsOnlyIn(script: Script | undefined, other: Script | undefined): string[] {
  const known = new Set(other?.methods.map(signatureOf));
  return script?.methods.filter((method) => !known.has(signatureOf(method))).map(({ name }) => name) ?? [];
}

/** A caller names the script, or one that extends it, and calls one of the changed methods. */
export function findCallers(sources: ReadonlyMap<string, string>, changes: SignatureChange[]): string[] {
  const headers = [...sources.values()].flatMap((source) => {
    const header = /\bscript\s+(\w+)\s+extends\s+(\w+)/.exec(source);
    return header ? [{ name: header[1], parent: header[2] }] : [];
  });
  const tests = changes.map(({ script, methods }) => {
    const family = new Set([script]);
    for (const member of family)
      headers.filter(({ parent }) => parent === member).forEach(({ name }) => family.add(name));
    return [
      new RegExp(`\\b_?(${[...family].join("|")})\\b`),
      new RegExp(`[:.]\\s*(${methods.join("|")})\\b`),
    ];
  });
  return [...sources]
    .filter(([, source]) => tests.some((patterns) => patterns.every((pattern) => pattern.test(source))))
    .map(([path]) => path);
}
