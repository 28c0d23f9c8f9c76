import ts from "typescript";
import type { Diagnostic, Place } from "./diagnostics";
import { placeOf } from "./diagnostics";
import type { Lowering } from "./lower/context";
import { isScript } from "./lower/statements";
import type { ScriptKind } from "./emit/kinds";
import { lowerModule } from "./emit/module";
import { lowerScript } from "./emit/script";
import type { PrintedLine } from "./lua/lines";
import { enclosingFunction, isTopLevel, withWrappers } from "./syntax";

/** A class that extends Logic, Component or EventType. */
export interface CompiledScript {
  name: string;
  kind: ScriptKind;
  source: string;
  lines: PrintedLine[];
  place: Place;
}

/** The rest of a file. The link gives it a Logic. */
export interface CompiledModule {
  id: string;
  source: string;
  /** The bodies of its methods: the one that loads it, then any that this one calls. */
  parts: PrintedLine[][];
  /** Whether loading it may do more than declare things. */
  hasEffects: boolean;
  place: Place;
}

/** What one source file compiles to. Plain data, so that it can be cached. */
export interface Unit {
  file: string;
  scripts: CompiledScript[];
  module?: CompiledModule;
  /** The modules that it loads, by id. */
  dependencies: string[];
  /** What it needs, while loading, from modules that may import it back. */
  earlyUses: { name: string; module: string; place: Place }[];
  /** The members of other files that it took to exist, or not to. */
  assumptions: Record<string, boolean>;
  diagnostics: Diagnostic[];
}

/** Whether the code may run while its module loads: it is top-level code, or in a function that such code names. */
function runsOnLoad(cx: Lowering, node: ts.Node, seen = new Set<ts.Node>()): boolean {
  const owner = enclosingFunction(node);
  if (!owner)
    return (
      !ts.isExportSpecifier(node.parent) &&
      !ts.isExportAssignment(node.parent) &&
      !ts.isPartOfTypeNode(node) &&
      !ts.isTypeQueryNode(node.parent)
    );
  if (seen.has(owner)) return false;
  seen.add(owner);
  const holder = ts.isClassElement(owner) || ts.isVariableDeclaration(owner.parent) ? owner.parent : owner;
  if (!isTopLevel(holder))
    return (
      (ts.isCallExpression(withWrappers(owner).parent) || enclosingFunction(owner) !== undefined) &&
      runsOnLoad(cx, owner, seen)
    );
  return cx.usage
    .referencesTo(holder as ts.NamedDeclaration)
    .some((use) => isInvoked(use) && runsOnLoad(cx, use, seen));
}

/** A function that is only stored, as in a table of handlers, does not run. */
function isInvoked({ parent }: ts.Node): boolean {
  return ts.isCallOrNewExpression(parent) || ts.isPropertyAccessExpression(parent);
}

export function lowerUnit(cx: Lowering): Unit {
  const scripts = cx.file.statements
    .filter((statement) => isScript(cx, statement))
    .map((node) => lowerScript(cx, node));
  const module = cx.project.hasModuleScript(cx.file) ? lowerModule(cx) : undefined;
  const earlyUses = cx.linker.cyclicUses
    .filter(({ node }) => runsOnLoad(cx, node))
    .map(({ node, module }) => ({ name: node.getText(), module, place: placeOf(node) }));
  return {
    file: cx.file.fileName,
    scripts,
    module,
    dependencies: [...cx.linker.dependencies],
    earlyUses,
    assumptions: cx.assumptions,
    diagnostics: cx.diagnostics,
  };
}
