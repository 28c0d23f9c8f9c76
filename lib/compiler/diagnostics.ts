import ts from "typescript";

/** Everything the compiler refuses: the cause, then what to do. `{0}` and `{1}` stand for details. */
export const CATALOGUE = {
  null: "Lua has one empty value, so null cannot be told from undefined. Use undefined.",
  "sparse-array":
    "A Lua array ends at its first undefined, and {0}. Keep arrays dense: leave the element out, use a stand-in such as false, or use a Map.",

  var: "var is not supported. Use let or const.",
  regex: "Lua has no regular expressions. Use string methods, or Lua patterns through string.match.",
  coroutine:
    "{0} needs coroutines, which MSW does not offer. Return an array, or use wait() and _TimerService.",
  "unsupported-syntax": "{0} is not supported. {1}",
  "unsupported-builtin": "{0} is not available in mLua. docs/typescript.md lists what to use instead.",
  "unavailable-global": "{0} is not known to work in MSW. Write this without it.",
  "loose-equality": "== converts between these types, and Lua does not. Convert one side and use ===.",
  "unknown-type": "{0} depends on a type that is not known here. Give the value a precise type.",
  "unbound-this":
    "this has no fixed meaning here. Use an arrow function, as in () => object.method(), or pass the object as a parameter.",
  "method-mismatch":
    "{0} is a class method, which receives its object, but a field stands in for it here. Override it with a method.",
  "multiple-results": "Several results cannot be kept as one value. Destructure them: const [a, b] = call().",
  "too-large": "{0}. Split it into smaller functions, or look the values up in a table.",
  "import-cycle":
    "{0} is needed while this module loads, but its module imports this one back ({1}). Use it only inside functions, or move it to a module outside the cycle.",
  "foreign-import":
    "{0} is outside the folder being built. Move it into the folder, or import it from a package that ships its .ts sources.",
  "name-taken": "The script name {0} is already taken by {1}. Rename the class or the file.",
  "reserved-name": "mLua does not accept {0} as a name here. Rename it.",
  "script-placement": "A script must be a named class at the top level of its file. Move it there.",
  "script-member": "A script cannot have {0}. {1}",
  "script-as-value":
    "MSW creates the script {0}, so its class is not a value. Reach a Logic with `declare const _{0}: {0}`, and a Component with GetComponent.",
  "script-decorator": "{0} cannot be used here. {1}",
  "property-default":
    "{0} needs code to compute its first value, but {1}. Give it a constant default and set it in a method.",
  "override-mismatch": "{0} must repeat the parameters, types and ExecSpace of {1}. Make the two alike.",
  "rpc-return":
    "{0} is sent to the other side, so its result would be lost. Return void and answer with another call.",
  "rpc-type":
    "The parameter {0} cannot cross between server and client. Send a string, number, boolean, plain table, vector, Color, Entity or Component.",
  "sync-type":
    "MSW does not synchronise {0}, whose type is {1}. Use a SyncTable, or a string, number, boolean, vector, Color or Entity.",
  "lifecycle-space": "{0} cannot run as {1}: MSW would never call it. Use {2}.",
  "logic-entity": "A Logic has no entity, so {0} is never there. Make the script a Component.",
} as const;

export type DiagnosticCode = keyof typeof CATALOGUE;

export interface Place {
  file: string;
  line: number;
  column: number;
}

export interface Diagnostic extends Place {
  /** A key of the catalogue, or TypeScript's own code, such as `TS2322`. */
  code: string;
  message: string;
}

export function placeAt(file: Pick<ts.SourceFile, "fileName" | "text">, position: number): Place {
  const { line, character } = ts.getLineAndCharacterOfPosition(file as ts.SourceFile, position);
  return { file: file.fileName, line: line + 1, column: character + 1 };
}

export function placeOf(node: ts.Node): Place {
  return placeAt(node.getSourceFile(), node.getStart());
}

export function diagnose(place: Place, code: DiagnosticCode, ...details: string[]): Diagnostic {
  const message = CATALOGUE[code].replace(/\{(\d)\}/g, (_, index: string) => details[Number(index)]);
  return { ...place, code, message };
}

export function fromTypeScript({ file, start, code, messageText }: ts.Diagnostic): Diagnostic {
  const place = file ? placeAt(file, start ?? 0) : { file: "", line: 0, column: 0 };
  return { ...place, code: `TS${code}`, message: ts.flattenDiagnosticMessageText(messageText, "\n") };
}
