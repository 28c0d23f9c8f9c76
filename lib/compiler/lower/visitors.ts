import ts from "typescript";
import type * as tstl from "typescript-to-lua";
import type { DiagnosticCode } from "../diagnostics";
import * as lua from "../lua/ast";
import { withInvariants } from "../optimize/invariants";
import { withTextPieces } from "../optimize/text-pieces";
import type { Access } from "../syntax";
import { lowerAccess, lowerMetaProperty, lowerThis } from "./access";
import { lowerArrayLiteral, lowerElements } from "./arrays";
import { lowerDelete, lowerIncrement } from "./assignments";
import { lowerCall, lowerNew } from "./calls";
import { lowerClass } from "./classes";
import type { Lowering } from "./context";
import { lowerThrow, lowerTry } from "./errors";
import { lowerFunction, lowerFunctionExpression } from "./functions";
import { lowerJump, lowerReturn } from "./jumps";
import { lowerChain, lowerConditional } from "./logic";
import { lowerDoWhile, lowerFor, lowerForIn, lowerForOf, lowerWhile } from "./loops";
import { lowerObjectLiteral } from "./objects";
import { lowerBinary, lowerPrefix } from "./operators";
import { lowerDeclarations, lowerEnum, lowerIf, lowerLabeled, lowerStatements } from "./statements";
import { lowerSwitch } from "./switch";
import { lowerTemplate } from "./text";
import { initialize, lowerName } from "./variables";
import { checkFunctionConversion } from "./views";

const Syntax = ts.SyntaxKind;
type Table<Result> = Partial<Record<ts.SyntaxKind, (cx: Lowering, node: never) => Result>>;

const inner = (cx: Lowering, node: { expression: ts.Expression }): lua.Expression =>
  cx.expression(node.expression);
const text = (_: Lowering, node: ts.StringLiteralLike): lua.Expression => lua.literal(node.text);
const access = (cx: Lowering, node: Access): lua.Expression =>
  lowerChain(cx, node, () => lowerAccess(cx, node));
const nothing = (): void => undefined;

function refusal(
  code: DiagnosticCode,
  ...details: string[]
): (cx: Lowering, node: ts.Node) => lua.Expression {
  return (cx, node) => cx.refuse(node, code, ...details);
}

/** For the expressions that may be a function. */
function converting<T extends ts.Expression>(
  lower: (cx: Lowering, node: T) => lua.Expression,
): (cx: Lowering, node: T) => lua.Expression {
  return (cx, node) => {
    checkFunctionConversion(cx, node);
    return lower(cx, node);
  };
}

function looping<T extends ts.IterationStatement>(
  lower: (cx: Lowering, node: T) => void,
): (cx: Lowering, node: T) => void {
  return (cx, node) => withInvariants(cx, node, () => withTextPieces(cx, node, () => lower(cx, node)));
}

const EXPRESSIONS: Table<lua.Expression> = {
  [Syntax.NumericLiteral]: (_, node: ts.NumericLiteral) => lua.literal(Number(node.text)),
  [Syntax.TrueKeyword]: () => lua.literal(true),
  [Syntax.FalseKeyword]: () => lua.literal(false),
  [Syntax.StringLiteral]: text,
  [Syntax.NoSubstitutionTemplateLiteral]: text,
  [Syntax.TemplateExpression]: lowerTemplate,
  [Syntax.ArrayLiteralExpression]: lowerArrayLiteral,
  [Syntax.ObjectLiteralExpression]: lowerObjectLiteral,
  [Syntax.Identifier]: converting<ts.Identifier>(lowerName),
  [Syntax.ThisKeyword]: lowerThis,
  [Syntax.PropertyAccessExpression]: converting(access),
  [Syntax.ElementAccessExpression]: access,
  [Syntax.CallExpression]: (cx, node: ts.CallExpression) => lowerChain(cx, node, () => lowerCall(cx, node)),
  [Syntax.NewExpression]: lowerNew,
  [Syntax.ArrowFunction]: converting<ts.ArrowFunction>(lowerFunction),
  [Syntax.FunctionExpression]: converting(lowerFunctionExpression),
  [Syntax.ClassExpression]: lowerClass,
  [Syntax.BinaryExpression]: lowerBinary,
  [Syntax.PrefixUnaryExpression]: lowerPrefix,
  [Syntax.PostfixUnaryExpression]: lowerIncrement,
  [Syntax.ConditionalExpression]: lowerConditional,
  [Syntax.DeleteExpression]: lowerDelete,
  [Syntax.TypeOfExpression]: (cx, node: ts.TypeOfExpression) => cx.helper("value.typeOf", inner(cx, node)),
  [Syntax.VoidExpression]: (cx, node: ts.VoidExpression) => {
    cx.discard(inner(cx, node));
    return lua.nil();
  },
  [Syntax.SpreadElement]: (cx, node: ts.SpreadElement) =>
    lua.call(cx.linker.library("table", "unpack"), lowerElements(cx, [node])),
  [Syntax.ParenthesizedExpression]: inner,
  [Syntax.AsExpression]: inner,
  [Syntax.TypeAssertionExpression]: inner,
  [Syntax.SatisfiesExpression]: inner,
  [Syntax.NonNullExpression]: inner,
  [Syntax.ExpressionWithTypeArguments]: inner,
  [Syntax.NullKeyword]: refusal("null"),
  [Syntax.RegularExpressionLiteral]: refusal("regex"),
  [Syntax.AwaitExpression]: refusal("coroutine", "await"),
  [Syntax.BigIntLiteral]: refusal(
    "unsupported-syntax",
    "A bigint",
    "Use a number: whole numbers have 64 bits in Lua.",
  ),
  [Syntax.TaggedTemplateExpression]: refusal("unsupported-syntax", "A tagged template", "Call the function."),
  [Syntax.MetaProperty]: lowerMetaProperty,
  [Syntax.SuperKeyword]: refusal(
    "unsupported-syntax",
    "super in this place",
    "Call the method as super.name().",
  ),
};

const STATEMENTS: Table<unknown> = {
  [Syntax.Block]: (cx, node: ts.Block) => lowerStatements(cx, node.statements),
  [Syntax.VariableStatement]: (cx, node: ts.VariableStatement) => lowerDeclarations(cx, node.declarationList),
  [Syntax.ExpressionStatement]: (cx, node: ts.ExpressionStatement) => cx.discard(inner(cx, node)),
  [Syntax.IfStatement]: lowerIf,
  [Syntax.SwitchStatement]: lowerSwitch,
  [Syntax.WhileStatement]: looping(lowerWhile),
  [Syntax.DoStatement]: looping(lowerDoWhile),
  [Syntax.ForStatement]: looping(lowerFor),
  [Syntax.ForOfStatement]: looping(lowerForOf),
  [Syntax.ForInStatement]: lowerForIn,
  [Syntax.LabeledStatement]: lowerLabeled,
  [Syntax.BreakStatement]: lowerJump,
  [Syntax.ContinueStatement]: lowerJump,
  [Syntax.ReturnStatement]: lowerReturn,
  [Syntax.ThrowStatement]: lowerThrow,
  [Syntax.TryStatement]: lowerTry,
  [Syntax.ClassDeclaration]: lowerClass,
  [Syntax.EnumDeclaration]: lowerEnum,
  [Syntax.ExportAssignment]: (cx, node: ts.ExportAssignment) =>
    node.isExportEquals
      ? cx.refuse(node, "unsupported-syntax", "export =", "Use export default, or export by name.")
      : initialize(cx, node, inner(cx, node)),
  [Syntax.ImportDeclaration]: nothing,
  [Syntax.ExportDeclaration]: nothing,
  [Syntax.DebuggerStatement]: nothing,
  [Syntax.EmptyStatement]: nothing,
  [Syntax.ModuleDeclaration]: refusal(
    "unsupported-syntax",
    "A namespace",
    "Make it a file of its own, and import * from it.",
  ),
  [Syntax.ImportEqualsDeclaration]: refusal("unsupported-syntax", "import =", "Use import … from."),
};

/** A visitor for every kind of node, so that none falls to TypeScriptToLua's own. What is not listed above is refused. */
export function createVisitors(loweringOf: (context: tstl.TransformationContext) => Lowering): tstl.Visitors {
  type Visitor = (node: never, context: tstl.TransformationContext) => unknown;
  const visitors: Record<string, Visitor> = {};
  for (let kind = 0; kind < Syntax.Count; kind++)
    visitors[kind] = (node: ts.Node, context) => {
      const what = node.getFirstToken()?.getText() ?? node.getText();
      const nil = loweringOf(context).refuse(node, "unsupported-syntax", what, "Write this another way.");
      return ts.isExpression(node) ? nil : undefined;
    };
  for (const [kind, lower] of Object.entries(EXPRESSIONS))
    visitors[kind] = (node, context) => lower(loweringOf(context), node);
  for (const [kind, lower] of Object.entries(STATEMENTS))
    visitors[kind] = (node, context) => void lower(loweringOf(context), node);
  return visitors as tstl.Visitors;
}
