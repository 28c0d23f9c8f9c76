import ts from "typescript";
import * as tstl from "typescript-to-lua";
import { fromTypeScript } from "./diagnostics";
import { Lowering } from "./lower/context";
import { createVisitors } from "./lower/visitors";
import type { Project } from "./project";
import { createVisitorMap } from "./tstl-internals";
import { lowerUnit, type Unit } from "./unit";

const lowerings = new WeakMap<tstl.TransformationContext, Lowering>();
const VISITORS = createVisitors((context) => lowerings.get(context)!);
const VISITOR_MAP = createVisitorMap([VISITORS]);

/** `context` walks the file with `VISITORS`. */
export function lowerFile(
  project: Project,
  file: ts.SourceFile,
  context = new tstl.TransformationContext(project.program, file, VISITOR_MAP),
): Unit {
  const lowering = new Lowering(project, file, context);
  lowerings.set(context, lowering);
  const unit = lowerUnit(lowering);
  return {
    ...unit,
    diagnostics: [...unit.diagnostics, ...context.diagnostics.splice(0).map(fromTypeScript)],
  };
}

/** TypeScriptToLua visitors that hand each file over as a unit, in place of a Lua file. */
export function unitVisitors(currentProject: () => Project, onUnit: (unit: Unit) => void): tstl.Visitors {
  return {
    ...VISITORS,
    [ts.SyntaxKind.SourceFile]: (node, context) => {
      // The tree as it was written: TypeScriptToLua's own passes drop parentheses that types depend on.
      const file = currentProject().program.getSourceFile(node.fileName)!;
      if (currentProject().moduleOf(file)) onUnit(lowerFile(currentProject(), file, context));
      return tstl.createFile([], new Set(), "");
    },
  };
}
