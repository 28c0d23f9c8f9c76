import ts from "typescript";
import * as tstl from "typescript-to-lua";
import { isTargetUserParameter } from "../lower/arguments";
import type { Lowering } from "../lower/context";
import { lowerBody, lowerParameters } from "../lower/functions";
import { Kind, isOnly } from "../lower/types";
import { adopt } from "../lower/variables";
import * as lua from "../lua/ast";
import { methodLines, type Member } from "../script-file";
import { lineOf, parametersOf } from "../syntax";
import { attributesOf, findArgument, printAttribute } from "./attributes";
import { bodyLines } from "./body";
import { lineageOf, scriptKindOf, type ScriptKind } from "./kinds";
import { canSync, classOf, crossingTypeName, isPlainData, typeName } from "./signatures";

const CROSSING_SPACES = ["Server", "Client", "Multicast"];
const ENTITY_LIFECYCLE = ["OnMapEnter", "OnMapLeave"];
const LIFECYCLE = ["OnInitialize", "OnBeginPlay", "OnUpdate", "OnEndPlay", "OnDestroy", ...ENTITY_LIFECYCLE];

interface Signature {
  space: string | undefined;
  isHandler: boolean;
  parameters: ts.ParameterDeclaration[];
  parameterTypes: string[];
  result: string;
}

function parameterType(
  cx: Lowering,
  node: ts.ParameterDeclaration,
  isHandler: boolean,
  crosses: boolean,
): string {
  const type = cx.types.at(node);
  if (isHandler) return classOf(type)?.name?.text ?? "any";
  if (crosses) return crossingTypeName(cx, type, node.type);
  return node.initializer ? "any" : typeName(cx, type, node.type);
}

export function signatureOf(cx: Lowering, node: ts.MethodDeclaration): Signature {
  const attributes = attributesOf(cx, node);
  const space = findArgument(attributes, "ExecSpace") as string | undefined;
  const isHandler = findArgument(attributes, "EventSender") !== undefined;
  const parameters = parametersOf(node).filter((parameter) => !isTargetUserParameter(parameter));
  const parameterTypes = parameters.map((each) =>
    parameterType(cx, each, isHandler, CROSSING_SPACES.includes(space ?? "")),
  );
  const returned = cx.types.checker.getSignatureFromDeclaration(node)!.getReturnType();
  const result = isOnly(cx.types.kindsOf(returned), Kind.Undefined)
    ? "void"
    : typeName(cx, returned, node.type);
  if (cx.types.isMultipleResults(returned))
    cx.refuse(node.name, "script-member", "a method with several results", "Return one object.");
  return { space, isHandler, parameters, parameterTypes, result };
}

function checkSpace(cx: Lowering, node: ts.MethodDeclaration, signature: Signature): void {
  const name = node.name.getText();
  const { space = "", isHandler, parameters, parameterTypes, result } = signature;
  if (name === "OnSyncProperty" && space !== "" && space !== "ClientOnly")
    cx.refuse(node.name, "lifecycle-space", name, space, "ClientOnly");
  else if (!CROSSING_SPACES.includes(space)) return;
  else if (isHandler || LIFECYCLE.includes(name))
    cx.refuse(node.name, "lifecycle-space", name, space, "ServerOnly, ClientOnly or no ExecSpace");
  else {
    if (result !== "void") cx.refuse(node.name, "rpc-return", name);
    parameters.forEach((parameter, at) => {
      const crosses =
        parameterTypes[at] === "table"
          ? isPlainData(cx, cx.types.at(parameter))
          : canSync(parameterTypes[at]);
      if (!crosses) cx.refuse(parameter, "rpc-type", parameter.name.getText());
    });
  }
}

function checkShape(
  cx: Lowering,
  node: ts.MethodDeclaration,
  kind: ScriptKind,
  { space, isHandler, parameters, result }: Signature,
): void {
  const name = node.name.getText();
  if (kind === "Logic" && ENTITY_LIFECYCLE.includes(name))
    cx.refuse(node.name, "logic-entity", `a call to ${name}`);
  if (kind === "Event" && (space || isHandler))
    cx.refuse(
      node,
      "script-decorator",
      "ExecSpace or EventSender",
      "Only a Logic or a Component takes them.",
    );
  if (ts.hasRestParameter(node)) cx.refuse(node.name, "script-member", "a rest parameter", "Take an array.");
  const event = parameters.length === 1 ? classOf(cx.types.at(parameters[0])) : undefined;
  if (isHandler && (!event || scriptKindOf(cx.types, event) !== "Event" || result !== "void"))
    cx.refuse(
      node.name,
      "script-member",
      "a handler like this",
      "Give it one parameter, an event, and no result.",
    );
  for (const target of node.parameters.filter(isTargetUserParameter)) {
    const [use] = cx.usage.referencesTo(target);
    if (space !== "Client" || use)
      cx.refuse(
        use ?? target,
        "script-member",
        "a TargetUser that it reads, or one outside a Client method",
        "Pass the user id as a string parameter.",
      );
  }
}

function checkOverride(cx: Lowering, node: ts.MethodDeclaration, own: Signature): void {
  const name = node.name.getText();
  const inherited = lineageOf(cx.types, node.parent as ts.ClassDeclaration)
    .slice(1)
    .flatMap((parent) => (cx.types.isNative(parent) ? [] : parent.members.filter(ts.isMethodDeclaration)))
    .find((method) => method.name.getText() === name);
  if (!inherited) return;
  const outline = ({ space, parameterTypes, result }: Signature): string =>
    `${space} ${parameterTypes} ${result}`;
  if (outline(signatureOf(cx, inherited)) !== outline(own))
    cx.refuse(
      node.name,
      "override-mismatch",
      name,
      `${(inherited.parent as ts.ClassDeclaration).name?.text}.${name}`,
    );
}

function endsInReturn(statements: lua.Statement[]): boolean {
  const last = lua.block(statements).statements.at(-1);
  if (!last || !tstl.isIfStatement(last)) return last !== undefined && tstl.isReturnStatement(last);
  const { ifBlock, elseBlock } = last;
  return (
    elseBlock !== undefined &&
    endsInReturn(ifBlock.statements) &&
    endsInReturn(tstl.isBlock(elseBlock) ? elseBlock.statements : [elseBlock])
  );
}

/** The body of an mLua method: its modules are loaded, then `lowerInside` emits the rest and returns the parameters. */
export function lowerMethodBody(
  cx: Lowering,
  lowerInside: () => lua.Identifier[],
): { parameters: lua.Identifier[]; statements: lua.Statement[] } {
  cx.startMethod("script");
  const { statements, result } = cx.capture(lowerInside);
  return {
    parameters: result,
    statements: [...cx.linker.prologue(cx.project.hasModuleScript(cx.file) ? [cx.file] : []), ...statements],
  };
}

/** Maker's checker holds a parameter to its declared type, so one that is assigned gets an untyped copy. */
function loosenAssigned(cx: Lowering, parameters: ts.ParameterDeclaration[]): void {
  for (const parameter of parameters.filter(
    (each) => ts.isIdentifier(each.name) && cx.usage.writesTo(each).length > 0,
  )) {
    const { local } = cx.variables.get(parameter)!;
    adopt(cx, parameter, { local: cx.temporary(local, local.text) });
  }
}

/** `begin` emits what has to run before the written body. */
export function lowerMethod(
  cx: Lowering,
  node: ts.MethodDeclaration,
  kind: ScriptKind,
  begin?: () => void,
): Member {
  const signature = signatureOf(cx, node);
  checkSpace(cx, node, signature);
  checkShape(cx, node, kind, signature);
  checkOverride(cx, node, signature);
  cx.receivers.set(node, lua.name("self"));
  cx.voidMethod = signature.result === "void" ? node : undefined;
  const { parameters, statements } = lowerMethodBody(cx, () => {
    const names = cx.at(node, () => lowerParameters(cx, signature.parameters));
    loosenAssigned(cx, signature.parameters);
    begin?.();
    const body = cx.capture(() => node.body && lowerBody(cx, node)).statements;
    cx.emit(...body);
    // Maker refuses a method with a result unless it ends in a return.
    if (signature.result !== "void" && !endsInReturn(body))
      cx.emit(lua.returns(cx.temporary(undefined, "nothing")));
    return names;
  });
  const list = signature.parameterTypes.map((type, at) => `${type} ${parameters[at].text}`).join(", ");
  const head = `${signature.isHandler ? "handler" : `method ${signature.result}`} ${node.name.getText()}(${list})`;
  const attributes = attributesOf(cx, node).map(printAttribute);
  if (node.name.getText() === "OnSyncProperty" && !signature.space)
    attributes.unshift('@ExecSpace("ClientOnly")');
  return methodLines(
    [...attributes, head],
    bodyLines(cx, node.name, parameters, statements),
    lineOf(node.name),
  );
}
