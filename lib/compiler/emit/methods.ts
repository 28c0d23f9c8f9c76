import ts from "typescript";
import * as tstl from "typescript-to-lua";
import { allowedSpaces, MAP_CALLBACKS, mayOverride, type MethodShape, REMOTE_SPACES } from "../../msw/rules";
import { resultVerdict, spaceVerdict } from "../../msw/rules";
import { isTargetUserParameter } from "../lower/arguments";
import type { Lowering } from "../lower/context";
import { lowerBody, lowerParameters } from "../lower/functions";
import { Kind, isOnly } from "../lower/types";
import { adopt } from "../lower/variables";
import * as lua from "../lua/ast";
import type { Member } from "../script-file";
import { parametersOf } from "../syntax";
import { attributesOf, findArgument, printAttribute } from "./attributes";
import { scriptMethod } from "./body";
import { descriptionOf, typeHint } from "./descriptions";
import { hasEffects } from "./effects";
import { untyped } from "./integers";
import { hasLifecycle, scriptKindOf, type ScriptKind } from "./kinds";
import { engineSignature, overriddenInEngine, overriddenInScript } from "./overrides";
import { PRIMITIVE_TYPES, canSend, classOf, crossingTypeName, isPlainData, typeName } from "./signatures";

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
  const engine = engineSignature(cx, node, parameters.length);
  if (engine) {
    const parameterTypes = engine.params.map(({ type }) => type);
    return { space, isHandler, parameters, parameterTypes, result: engine.returns[0] ?? "void" };
  }
  const parameterTypes = parameters.map((each) =>
    parameterType(cx, each, isHandler, REMOTE_SPACES.includes(space ?? "")),
  );
  const returned = cx.types.checker.getSignatureFromDeclaration(node)!.getReturnType();
  // The engine declares no OnBehave, and every one in Nexon's packages gives `any`.
  const isBehaviour =
    node.name.getText() === "OnBehave" &&
    scriptKindOf(cx.types, node.parent as ts.ClassDeclaration) === "BTNode";
  if (isBehaviour) return { space, isHandler, parameters, parameterTypes: ["number"], result: "any" };
  const result = isOnly(cx.types.kindsOf(returned), Kind.Undefined)
    ? "void"
    : typeName(cx, returned, node.type);
  if (cx.types.isMultipleResults(returned))
    cx.refuse(node.name, "script-member", "a method with several results", "Return one object.");
  return { space, isHandler, parameters, parameterTypes, result };
}

function checkSpace(cx: Lowering, node: ts.MethodDeclaration, signature: Signature): void {
  const name = node.name.getText();
  const { space, isHandler, parameters, parameterTypes, result } = signature;
  if (space === undefined) return;
  const allowed = allowedSpaces(name, isHandler);
  if (!allowed.includes(space))
    cx.refuse(node.name, "lifecycle-space", name, space, `${allowed.join(", ")} or no ExecSpace`);
  else if (REMOTE_SPACES.includes(space)) {
    if (result !== "void" && resultVerdict(space) !== "legal") cx.refuse(node.name, "rpc-return", name);
    parameters.forEach((parameter, at) => {
      const isWhole = parameterTypes[at] !== "table" || isPlainData(cx, cx.types.at(parameter));
      if (!isWhole || !canSend(parameterTypes[at]))
        cx.refuse(parameter, "rpc-type", parameter.name.getText());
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
  if (kind === "Logic" && MAP_CALLBACKS.includes(name))
    cx.refuse(node.name, "logic-entity", `a call to ${name}`);
  if ((space && spaceVerdict(kind, space) !== "legal") || (!hasLifecycle(kind) && isHandler))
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

function shapeOf({ space, parameterTypes, result }: Signature): MethodShape {
  return { execSpace: space, params: parameterTypes.map((type) => ({ type })), returns: [result] };
}

function checkOverride(cx: Lowering, node: ts.MethodDeclaration, own: Signature): void {
  const name = node.name.getText();
  const script = overriddenInScript(cx, node);
  const inherited = script
    ? {
        owner: (script.parent as ts.ClassDeclaration).name?.text,
        overloads: [shapeOf(signatureOf(cx, script))],
      }
    : overriddenInEngine(cx, node);
  if (!inherited || mayOverride(shapeOf(own), inherited.overloads)) return;
  if (inherited.overloads.every(({ sealed }) => sealed))
    cx.refuse(
      node.name,
      "script-member",
      `an override of ${inherited.owner}.${name}, which is sealed`,
      "Rename it.",
    );
  else cx.refuse(node.name, "override-mismatch", name, `${inherited.owner}.${name}`);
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
  // Other modules load where they are used. The rest of the script's own file may have to have run anyway.
  const mustRun = cx.file.statements.some((each) => cx.project.existsAtRunTime(each) && hasEffects(each));
  const own = mustRun ? [tstl.createExpressionStatement(cx.linker.load(cx.file))] : [];
  return { parameters: result, statements: [...own, ...cx.linker.prologue([]), ...statements] };
}

/** Maker's checker holds a parameter to its declared type, so one that is assigned gets an untyped copy. */
function loosenAssigned(cx: Lowering, parameters: ts.ParameterDeclaration[]): void {
  for (const parameter of parameters.filter(
    (each) => ts.isIdentifier(each.name) && cx.usage.writesTo(each).length > 0,
  )) {
    const { local } = cx.variables.get(parameter)!;
    adopt(cx, parameter, { local: untyped(cx, local, local.text) });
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
  const lowered = lowerMethodBody(cx, () => {
    const names = cx.at(node, () => lowerParameters(cx, signature.parameters));
    while (names.length < signature.parameterTypes.length) names.push(lua.name(cx.names.claim("unused")));
    loosenAssigned(cx, signature.parameters);
    begin?.();
    const body = cx.capture(() => node.body && lowerBody(cx, node)).statements;
    cx.emit(...body);
    // Maker refuses a method with a result unless it ends in a return.
    if (signature.result !== "void" && !endsInReturn(body))
      cx.emit(
        lua.returns(
          PRIMITIVE_TYPES.includes(signature.result) ? untyped(cx, undefined, "nothing") : lua.nil(),
        ),
      );
    return names;
  });
  const attributes = attributesOf(cx, node).map(printAttribute);
  if (node.name.getText() === "OnSyncProperty" && !signature.space)
    attributes.unshift('@ExecSpace("ClientOnly")');
  const { isHandler, parameterTypes, result } = signature;
  const returned = cx.types.checker.getSignatureFromDeclaration(node)!.getReturnType();
  const head = (names: string[]): string[] => {
    const list = parameterTypes.map((type, at) => `${type} ${names[at]}`).join(", ");
    const declaration = `${isHandler ? "handler" : `method ${result}`} ${node.name.getText()}(${list})`;
    const hints = [
      ...signature.parameters.flatMap((each, at) =>
        typeHint(cx, `param ${names[at]}`, parameterTypes[at], cx.types.at(each)),
      ),
      ...typeHint(cx, "return", result, returned),
    ];
    return [...descriptionOf(node), ...hints, ...attributes, declaration];
  };
  return scriptMethod(cx, node, head, lowered);
}
