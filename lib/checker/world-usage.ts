import type { Node, Target } from "../mlua/ast";
import { walk } from "../mlua/children";
import type { Script } from "../mlua/script";
import { type Side, sideOfBody } from "../msw/rules";

function targetsOf(node: Node): Target[] {
  if (node.kind === "Assign") return node.targets;
  return node.kind === "FunctionDeclaration" ? [node.target] : [];
}

/** What a rule about one script must know of all the others' code. It goes by names alone. */
export class WorldUsage {
  private readonly globals = new Set<string>();
  private readonly callers = new Map<string, Set<Side | undefined>>();

  constructor(scripts: Script[]) {
    for (const { code, execSpace } of scripts.flatMap(({ methods, handlers }) => [...methods, ...handlers]))
      walk(code, (node) => this.note(node, sideOfBody(execSpace)));
  }

  /** Whether a script assigns the global, directly or through `_G`. */
  makesGlobal(name: string): boolean {
    return this.globals.has(name);
  }

  /** Undefined stands for a caller that may run on either side. */
  sidesThatCall(methodName: string): ReadonlySet<Side | undefined> {
    return this.callers.get(methodName) ?? new Set();
  }

  private note(node: Node, side: Side | undefined): void {
    if (node.kind === "MethodCall") {
      const { name } = node.method;
      this.callers.set(name, (this.callers.get(name) ?? new Set<Side | undefined>()).add(side));
    }
    for (const target of targetsOf(node)) {
      if (target.kind === "Name" && !target.variable) this.globals.add(target.name);
      if (target.kind === "Member" && target.object.kind === "Name" && target.object.name === "_G")
        this.globals.add(target.field.name);
    }
  }
}
