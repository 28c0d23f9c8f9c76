import type {
  CompoundAssign,
  Local,
  LocalFunction,
  Loop,
  MethodCall,
  Name,
  Node,
  Repeat,
  Variable,
} from "./ast";
import { childrenOf, walk } from "./children";

export function lineBreaksIn(text: string): string {
  return text.replace(/[^\n]+/g, "");
}

function declaredNames(statement: Node): Name[] {
  if (statement.kind === "Local") return statement.names;
  return statement.kind === "LocalFunction" ? [statement.name] : [];
}

function hasContinue(loop: Loop): boolean {
  let found = false;
  walk(loop.body, (node) => {
    found ||= node.kind === "Continue";
    const ownsItsContinues = "body" in node && node.kind !== "Do" && node.kind !== "Clause";
    return !found && !ownsItsContinues;
  });
  return found;
}

/** Prints a tree as plain Lua 5.3. It copies the source, changing only mLua's additions, and moves no line. */
export class Lowering {
  private readonly hoistedNames = new Map<Variable | undefined, string>();

  constructor(private readonly source: string) {}

  print(node: Node): string {
    switch (node.kind) {
      case "Name":
        return this.hoistedNames.get(node.variable) ?? node.name;
      case "Number":
        return this.copy(node) + (/\w/.test(this.source[node.end] ?? "") ? " " : "");
      case "Continue":
        return "goto __continue";
      case "CompoundAssign":
        return this.printCompoundAssign(node);
      case "MethodCall":
        return node.object.kind === "Name" && node.object.name === "__base"
          ? this.printBaseCall(node)
          : this.copy(node);
      case "Local":
      case "LocalFunction":
        return this.hoistedNames.has(declaredNames(node)[0].variable)
          ? this.printHoisted(node)
          : this.copy(node);
      case "While":
      case "Repeat":
      case "NumericFor":
      case "GenericFor":
        return hasContinue(node) ? this.printLoopWithContinue(node) : this.copy(node);
      default:
        return this.copy(node);
    }
  }

  private copy(node: Node, printChild = (child: Node): string => this.print(child)): string {
    let text = "";
    let offset = node.start;
    for (const child of childrenOf(node)) {
      text += this.source.slice(offset, child.start) + printChild(child);
      offset = child.end;
    }
    return text + this.source.slice(offset, node.end);
  }

  /** Prints `parts` of a node on their own lines, with `glue` before, between and after them. */
  private rebuild(node: Node, parts: Node[], glue: string[]): string {
    let text = "";
    let offset = node.start;
    parts.forEach((part, index) => {
      text += glue[index] + lineBreaksIn(this.source.slice(offset, part.start)) + this.print(part);
      offset = part.end;
    });
    return text + lineBreaksIn(this.source.slice(offset, node.end)) + glue[parts.length];
  }

  /** `f()[k] += v` becomes `do local __object, __key = f(), k; __object[__key] = __object[__key] + (v) end`. */
  private printCompoundAssign(node: CompoundAssign): string {
    const { target, operator, value } = node;
    const update = (place: string): string => `${place} = ${place} ${operator} (`;
    if (target.kind === "Name") return this.rebuild(node, [value], [update(this.print(target)), ");"]);
    if (target.kind === "Member") {
      const glue = [" do local __object = ", `; ${update(`__object.${target.field.name}`)}`, ") end "];
      return this.rebuild(node, [target.object, value], glue);
    }
    const glue = [" do local __object, __key = ", ", ", `; ${update("__object[__key]")}`, ") end "];
    return this.rebuild(node, [target.object, target.key, value], glue);
  }

  private printBaseCall(node: MethodCall): string {
    const glue = [...node.args.map(() => ", "), ")"];
    return `__callBase(self, "${node.method.name}"${this.rebuild(node, node.args, glue)}`;
  }

  /** The inner block lets the label follow a `return`, and keeps the jump out of any local's scope. */
  private printLoopWithContinue(loop: Loop): string {
    const hoisted = loop.kind === "Repeat" ? this.hoistForUntil(loop) : "";
    return this.copy(loop, (child) =>
      child === loop.body ? `${hoisted} do ${this.print(child)} end ::__continue:: ` : this.print(child),
    );
  }

  /** Locals that `until` reads must outlive the inner block. New names keep them from hiding outer ones early. */
  private hoistForUntil({ body, condition }: Repeat): string {
    const read = new Set<Variable | undefined>();
    walk(condition, (node) => void (node.kind === "Name" && read.add(node.variable)));
    const names = body.statements
      .map(declaredNames)
      .filter((declared) => declared.some(({ variable }) => read.has(variable)))
      .flat();
    for (const { name, variable } of names)
      this.hoistedNames.set(variable, `${name}__${this.hoistedNames.size}`);
    return names.length > 0 ? ` local ${names.map((name) => this.print(name)).join(", ")}` : "";
  }

  private printHoisted(node: Local | LocalFunction): string {
    const withoutLocal = this.copy(node).slice("local".length);
    return node.kind === "Local" && node.values.length === 0 ? `${withoutLocal} = nil;` : withoutLocal;
  }
}
