import ts from "typescript";
import * as tstl from "typescript-to-lua";
import { fromTypeScript } from "./diagnostics";
import { Lowering } from "./lower/context";
import { createVisitors } from "./lower/visitors";
import type { Project } from "./project";
import { lowerUnit, type Unit } from "./unit";

/** TypeScriptToLua visitors that hand each file over as a unit, in place of a Lua file. */
export function unitVisitors(currentProject: () => Project, onUnit: (unit: Unit) => void): tstl.Visitors {
  let lowering: Lowering;
  return {
    ...createVisitors(() => lowering),
    [ts.SyntaxKind.SourceFile]: (node, context) => {
      // The tree as it was written: TypeScriptToLua's own passes drop parentheses that types depend on.
      const file = currentProject().program.getSourceFile(node.fileName)!;
      if (currentProject().moduleOf(file)) {
        lowering = new Lowering(currentProject(), file, context);
        const unit = lowerUnit(lowering);
        onUnit({
          ...unit,
          diagnostics: [...unit.diagnostics, ...context.diagnostics.splice(0).map(fromTypeScript)],
        });
      }
      return tstl.createFile([], new Set(), "");
    },
  };
}
