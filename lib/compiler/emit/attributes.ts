import ts from "typescript";
import { constantValue, type Constant } from "../lower/constants";
import type { Lowering } from "../lower/context";
import { literal } from "../lua/ast";
import { printExpression } from "../lua/print";

export interface Attribute {
  name: string;
  args: Constant[];
  node: ts.Decorator;
}

const OF_METHODS = ["ExecSpace", "EventSender"];
const OF_PROPERTIES = [
  "Sync",
  "TargetUserSync",
  "DisplayName",
  "Description",
  "HideFromInspector",
  "MinValue",
  "MaxValue",
  "Delta",
  "MaxLength",
];

function readAttribute(cx: Lowering, node: ts.Decorator): Attribute {
  const { expression } = node;
  if (!ts.isCallExpression(expression)) return { name: expression.getText(), args: [], node };
  const args = expression.arguments.map((argument) => {
    const value = constantValue(cx.types, argument);
    if (value === undefined)
      cx.refuse(
        argument,
        "script-decorator",
        argument.getText(),
        "An attribute takes literals and constants.",
      );
    return value ?? "";
  });
  return { name: expression.expression.getText(), args, node };
}

/** The decorators of a script's member, or of the script, which takes none. */
export function attributesOf(cx: Lowering, member: ts.HasDecorators): Attribute[] {
  const allowed = ts.isMethodDeclaration(member)
    ? OF_METHODS
    : ts.isPropertyDeclaration(member)
      ? OF_PROPERTIES
      : [];
  const attributes = (ts.getDecorators(member) ?? []).map((decorator) => readAttribute(cx, decorator));
  const mend = allowed.length > 0 ? `mLua takes each of these once: ${allowed.join(", ")}.` : "Remove it.";
  attributes.forEach(({ name, node }, at) => {
    if (!allowed.includes(name) || attributes.findIndex((other) => other.name === name) < at)
      cx.refuse(node, "script-decorator", `@${name}`, mend);
  });
  return attributes;
}

export function findArgument(attributes: Attribute[], name: string): Constant | undefined {
  return attributes.find((attribute) => attribute.name === name)?.args[0];
}

export function printAttribute({ name, args }: Attribute): string {
  return args.length > 0
    ? `@${name}(${args.map((value) => printExpression(literal(value))).join(", ")})`
    : `@${name}`;
}
