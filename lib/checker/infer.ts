import type {
  Call,
  Expression,
  FunctionBody,
  Local,
  LocalFunction,
  Member,
  MethodCall,
  Name,
  Variable,
} from "../mlua/ast";
import type { Method, Script } from "../mlua/script";
import type { ApiConstructor, ApiMethod } from "../msw/api";
import { parseTypeName } from "../msw/type-name";
import type { TypeTable } from "./type-table";

/** What an expression is known to be: a value of a type, or with `isClass` the type itself, as `Vector2` is. */
export interface Known {
  type: string;
  isClass?: boolean;
  /** For a function that is written out. */
  code?: FunctionBody;
}

/** The engine's global functions are in no declaration file. */
const GLOBAL_SIGNATURES: ReadonlyMap<string, ApiMethod[]> = new Map([
  ["wait", [{ name: "wait", params: [{ name: "seconds", type: "number" }], returns: [] }]],
  ["isvalid", [{ name: "isvalid", params: [{ name: "value", type: "any" }], returns: ["boolean"] }]],
]);

const LITERAL_TYPES: Partial<Record<Expression["kind"], string>> = {
  String: "string",
  Number: "number",
  Boolean: "boolean",
  Table: "table",
};
const COMPARISONS = new Set(["==", "~=", "<", ">", "<=", ">="]);
const ARITHMETIC = new Set(["+", "-", "*", "/", "//", "%", "^"]);
const NUMBERS = new Set<string | undefined>(["number", "float", "integer", "int32"]);
const COMPONENT_GETTERS = new Set(["GetComponent", "AddComponent"]);

/** Drops type arguments. A `SyncTable` is the engine's list or dictionary. */
export function declaredAs(spelling: string | undefined): Known | undefined {
  if (spelling === undefined) return undefined;
  const { name, args } = parseTypeName(spelling);
  if (name !== "SyncTable") return name === "any" ? undefined : { type: name };
  return { type: args.length === 2 ? "SyncDictionary" : "SyncList" };
}

/** Light inference: it knows a type only where one is declared or written out, and else says nothing. */
export class Inference {
  private readonly variables = new Map<Variable, Known | undefined>();
  private readonly cache = new Map<Expression, Known | undefined>();

  constructor(
    private readonly types: TypeTable,
    private readonly script: Script,
  ) {}

  declareParameters(method: Method): void {
    for (const { node, type } of method.params) this.declare(node, declaredAs(type));
  }

  /** A `---@type` hint wins over the value. One that is not a plain name leaves the type open. */
  declareLocals({ names, values, typeHint }: Local): void {
    if (typeHint === undefined)
      names.forEach((name, index) => this.declare(name, values[index] && this.of(values[index])));
    else if (/^\w+$/.test(typeHint)) this.declare(names[0], declaredAs(typeHint));
  }

  declareFunction({ name, value, typeHint }: LocalFunction): void {
    if (typeHint === undefined) this.declare(name, this.of(value));
  }

  /** The `self` of `function T:m()` is that table's, not the script's. */
  forget(variable: Variable): void {
    this.variables.set(variable, undefined);
  }

  of(expression: Expression): Known | undefined {
    if (!this.cache.has(expression)) this.cache.set(expression, this.infer(expression));
    return this.cache.get(expression);
  }

  /** The overloads that a call may mean. Undefined when they are not known. */
  signatures(call: Call | MethodCall): (ApiMethod | ApiConstructor)[] | undefined {
    if (call.kind === "MethodCall") return this.overloads(call.object, call.method.name, false);
    if (call.callee.kind === "Member")
      return this.overloads(call.callee.object, call.callee.field.name, true);
    const plain = call.callee.kind === "Name" ? this.plainFunction(call.callee) : undefined;
    if (plain) return plain;
    const made = this.of(call.callee);
    return made?.isClass ? this.types.get(made.type)?.constructors : undefined;
  }

  private plainFunction({ name, variable }: Name): ApiMethod[] | undefined {
    if (!variable) return GLOBAL_SIGNATURES.get(name);
    const code = this.variables.get(variable)?.code;
    if (!code) return undefined;
    const params = code.params.map((param) => ({ name: param.name, type: "any" }));
    return [
      {
        name,
        params: code.isVariadic ? [...params, { name: "rest", type: "any", variadic: true }] : params,
        returns: ["any"],
      },
    ];
  }

  private overloads(object: Expression, name: string, isStatic: boolean): ApiMethod[] | undefined {
    const owner = this.of(object);
    const methods = owner ? this.types.methods(owner.type, name) : [];
    const matching = methods.filter((method) => Boolean(method.static) === isStatic);
    return matching.length > 0 ? matching : undefined;
  }

  private declare({ variable }: Name, known: Known | undefined): void {
    if (variable) this.variables.set(variable, variable.isReassigned ? undefined : known);
  }

  private infer(expression: Expression): Known | undefined {
    switch (expression.kind) {
      case "Name":
        return this.ofName(expression);
      case "Member":
        return this.ofMember(expression);
      case "Call":
      case "MethodCall":
        return this.ofCall(expression);
      case "Function":
        return { type: "func", code: expression };
      case "Paren":
        return this.of(expression.inner);
      case "Unary":
        if (expression.operator === "not") return { type: "boolean" };
        return expression.operator === "#" || expression.operand.kind === "Number"
          ? { type: "number" }
          : undefined;
      case "Binary":
        if (COMPARISONS.has(expression.operator)) return { type: "boolean" };
        if (expression.operator === "..") return { type: "string" };
        return this.isArithmetic(expression) ? { type: "number" } : undefined;
      default:
        return declaredAs(LITERAL_TYPES[expression.kind]);
    }
  }

  private isArithmetic({ operator, left, right }: Extract<Expression, { kind: "Binary" }>): boolean {
    return ARITHMETIC.has(operator) && [left, right].every((side) => NUMBERS.has(this.of(side)?.type));
  }

  private ofName({ name, variable }: Name): Known | undefined {
    if (variable && this.variables.has(variable)) return this.variables.get(variable);
    if (variable) return name === "self" ? { type: this.types.nameOf(this.script) } : undefined;
    if (name === "__base") return declaredAs(this.types.parentOf(this.script));
    const singleton = this.types.singleton(name);
    if (singleton) return { type: singleton };
    return this.types.get(name) && { type: name, isClass: true };
  }

  private ofMember({ object, field }: Member): Known | undefined {
    const owner = this.of(object);
    return owner && declaredAs(this.types.property(owner.type, field.name)?.type);
  }

  private ofCall(call: Call | MethodCall): Known | undefined {
    const made = call.kind === "Call" ? this.of(call.callee) : undefined;
    if (made?.isClass) return { type: made.type };
    const results = new Set(
      this.signatures(call)?.map((overload) => ("returns" in overload ? overload.returns[0] : undefined)),
    );
    const result = results.size === 1 ? declaredAs([...results][0]) : undefined;
    const getsComponent = call.kind === "MethodCall" && COMPONENT_GETTERS.has(call.method.name);
    return result?.type === "Component" && getsComponent ? this.componentNamed(call.args[0]) : result;
  }

  private componentNamed(argument: Expression | undefined): Known | undefined {
    if (argument?.kind === "String") return { type: argument.value.replace(/^(script|MOD\.Core)\./, "") };
    const known = argument && this.of(argument);
    return known?.isClass ? { type: known.type } : undefined;
  }
}
