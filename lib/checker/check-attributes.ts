import { type Declaration, findAttribute, SCRIPT_KINDS } from "../mlua/script";
import { NAMED_SENDERS } from "./check-handlers";
import type { Context } from "./context";
import { suggest } from "./findings";

/** For each attribute of a place, the types of its arguments. */
type Allowed = ReadonlyMap<string, string>;

const ON_METHODS: Allowed = new Map([["ExecSpace", "string"]]);
const ON_HANDLERS: Allowed = new Map([...ON_METHODS, ["EventSender", "string"]]);
const ON_SCRIPTS: Allowed = new Map([...ON_METHODS, ...SCRIPT_KINDS.map((kind) => [kind, ""] as const)]);
const ON_PROPERTIES: Allowed = new Map([
  ["Sync", ""],
  ["TargetUserSync", ""],
  ["HideFromInspector", ""],
  ["DisplayName", "string"],
  ["Description", "string"],
  ["MinValue", "number"],
  ["MaxValue", "number"],
  ["Delta", "number"],
  ["MaxLength", "number"],
]);

function checkPlace({ report }: Context, declaration: Declaration, allowed: Allowed): void {
  for (const attribute of declaration.attributes) {
    const { name, args } = attribute;
    const namesASender = name === "EventSender" && NAMED_SENDERS.includes(String(args[0]));
    const expected = namesASender ? "string, string" : allowed.get(name);
    if (!allowed.has(name)) {
      const mend = suggest(name, [...allowed.keys()], "Remove it.");
      report(
        "attribute",
        attribute,
        `@${name} is not an attribute that ${declaration.name} can have. ${mend}`,
      );
    } else if (findAttribute(declaration, name) !== attribute) {
      report("attribute", attribute, `${declaration.name} has @${name} twice. Remove one.`);
    } else if (args.map((arg) => typeof arg).join(", ") !== expected) {
      report("attribute", attribute, `Write it as @${name}${expected ? `(${expected})` : ""}.`);
    }
  }
}

export function checkAttributes(context: Context): void {
  const { script } = context;
  checkPlace(context, script, ON_SCRIPTS);
  for (const property of script.properties) checkPlace(context, property, ON_PROPERTIES);
  for (const method of script.methods) checkPlace(context, method, ON_METHODS);
  for (const handler of script.handlers) checkPlace(context, handler, ON_HANDLERS);
}
