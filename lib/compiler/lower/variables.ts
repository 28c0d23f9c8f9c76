import ts from "typescript";
import * as tstl from "typescript-to-lua";
import { luaGlobalVerdict } from "../../msw/names";
import * as lua from "../lua/ast";
import { hasLifecycle, scriptKindOf } from "../emit/kinds";
import { isClassMethod, isConstant, isTopLevel } from "../syntax";
import { lowerStandardGlobal } from "./builtins";
import { inlinedValue } from "./constants";
import type { Lowering, Variable } from "./context";

/** A script has no command line, and a method no `...`. */
const ARGUMENT_LISTS = ["arg", "$vararg"];

function isAvailable(global: string): boolean {
  return luaGlobalVerdict(global) === "legal" && !ARGUMENT_LISTS.includes(global);
}

/** Gives a declaration its Lua name, without declaring the local yet. */
export function reserve(cx: Lowering, declaration: ts.NamedDeclaration): Variable {
  const names = isClassMethod(declaration) ? [declaration.parent.name, declaration.name] : [declaration.name];
  const variable = { local: cx.newLocal(names.map((name) => name?.getText() ?? "default").join("_")) };
  adopt(cx, declaration, variable);
  return variable;
}

export function adopt(cx: Lowering, declaration: ts.NamedDeclaration, variable: Variable): void {
  cx.variables.set(declaration, variable);
  if (cx.usage.writesTo(declaration).length > 0)
    cx.changing.set(variable.local, cx.usage.isWrittenByClosure(declaration) ? "anywhere" : "here");
}

/** An exported `let` lives in the exports, so that every module sees it change. */
export function livesInExports(cx: Lowering, declaration: ts.Declaration): boolean {
  return (
    isTopLevel(declaration) && !isConstant(declaration) && cx.project.exportName(declaration) !== undefined
  );
}

/** Declares the variable with its first value. */
export function initialize(cx: Lowering, declaration: ts.NamedDeclaration, value?: lua.Expression): void {
  if (livesInExports(cx, declaration)) {
    const target = lua.index(cx.linker.table(cx.file), cx.project.exportName(declaration)!);
    return cx.emit(lua.assign(target, value ?? lua.nil()));
  }
  const known = cx.variables.get(declaration);
  const variable = known?.isPending ? known : reserve(cx, declaration);
  variable.isPending = false;
  cx.emit(
    variable.isHoisted ? lua.assign(variable.local, value ?? lua.nil()) : lua.local(variable.local, value),
  );
}

/** The value of a variable, function, class or enum that was declared in TypeScript. */
export function reference(cx: Lowering, declaration: ts.Declaration, use: ts.Node): lua.Expression {
  if (ts.isSourceFile(declaration))
    return cx.project.hasModuleScript(declaration) ? cx.linker.table(declaration) : lua.list([]);
  const variable = cx.variables.get(declaration);
  if (variable) {
    if (variable.isPending) variable.isHoisted = true;
    return variable.isShifted ? lua.offset(variable.local, -1) : variable.local;
  }
  const name = cx.project.exportName(declaration);
  if (name !== undefined) return cx.linker.exported(declaration, name, use);
  return cx.refuse(
    use,
    "unsupported-syntax",
    `This use of ${use.getText()}`,
    "Declare it before it is used.",
  );
}

/** Lowers a name, or a member of an imported namespace. */
export function lowerName(cx: Lowering, node: ts.Identifier | ts.PropertyAccessExpression): lua.Expression {
  const { text } = ts.isIdentifier(node) ? node : node.name;
  const symbol = cx.types.symbolAt(node);
  const declaration = symbol?.valueDeclaration;
  if (!declaration || cx.types.isStandard(declaration)) return lowerStandardGlobal(cx, node, text);
  if (
    cx.types.isNative(declaration) &&
    declaration.getSourceFile().isDeclarationFile &&
    cx.types.localSymbolAt(node) !== symbol
  )
    return cx.refuse(node, "foreign-import", `The code of ${text}`);
  if (cx.types.isNative(declaration) && text === "console")
    return cx.refuse(
      node,
      "unsupported-syntax",
      "console as a value",
      "Write (value) => console.log(value).",
    );
  if (cx.types.isNative(declaration))
    return isAvailable(symbol.name) ? lua.name(symbol.name) : cx.refuse(node, "unavailable-global", text);
  if (ts.isClassDeclaration(declaration)) {
    const kind = scriptKindOf(cx.types, declaration);
    if (kind && !hasLifecycle(kind)) return lua.name(declaration.name!.text);
    // As in entity.GetComponent(Bell).
    if (
      kind === "Component" &&
      ts.isCallExpression(node.parent) &&
      cx.types.isNative(cx.types.declarationAt(node.parent.expression))
    )
      return lua.literal(`script.${declaration.name!.text}`);
    if (kind) return cx.refuse(node, "script-as-value", text);
  }
  if (ts.isSourceFile(declaration)) checkNamespaceValue(cx, node, symbol);
  noteImport(cx, node);
  const value = inlinedValue(declaration);
  return value === undefined
    ? reference(cx, declaration, node)
    : lua.named(tstl.createNumericLiteral(value), text);
}

/** A module's table holds copies of what it re-exports, taken as it loads. */
function checkNamespaceValue(cx: Lowering, node: ts.Node, module: ts.Symbol): void {
  const file = module.valueDeclaration as ts.SourceFile;
  const stale = cx.types.checker.getExportsOfModule(module).find((symbol) => {
    const declaration = cx.types.resolve(symbol).valueDeclaration;
    if (!declaration) return false;
    if (declaration.getSourceFile() === file)
      return !isConstant(declaration) && cx.project.exportName(declaration) !== symbol.name;
    return !isConstant(declaration) || cx.project.cycleOf(file).includes(declaration.getSourceFile());
  });
  if (stale)
    cx.refuse(
      node,
      "unsupported-syntax",
      `Keeping a module that re-exports ${stale.name} as a value`,
      `Write ${node.getText()}.${stale.name}, or import it by name.`,
    );
}

/** An import that is used as a value also runs its module, even when the value comes from further away. */
function noteImport(cx: Lowering, node: ts.Expression): void {
  if (ts.isPropertyAccessExpression(node)) return noteImport(cx, node.expression);
  const statement = ts.findAncestor(cx.types.localSymbolAt(node)?.declarations?.[0], ts.isImportDeclaration);
  if (statement) cx.linker.usedImports.add(statement);
}
