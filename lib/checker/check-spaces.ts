import { findAttribute, type Method, type Property } from "../mlua/script";
import { parseTypeName, type TypeName } from "../msw/type-name";
import type { Context } from "./context";
import { RESERVED_RPC_PARAMETERS } from "./lua-library";
import { LIFECYCLE_METHODS } from "./type-table";

const REMOTE_SPACES = ["Server", "Client", "Multicast"];
const SPACES = ["ServerOnly", "ClientOnly", ...REMOTE_SPACES];

/** Only what is documented not to cross: Nexon's own scripts send more types than the documented list. */
function cannotCross(context: Context, type: TypeName): boolean {
  if (type.name === "SyncTable") return type.args.some((arg) => cannotCross(context, arg));
  return type.name === "any" || type.name === "func" || context.types.get(type.name)?.kind === "Enum";
}

function checkRemoteSignature(context: Context, method: Method): void {
  if (method.returns.length > 0) {
    const message = `${method.name} is called across the network, so its result is lost. Make it void, and answer with a second call.`;
    context.report("rpc-signature", method, message);
  }
  for (const { name, type, node } of method.params) {
    if (!cannotCross(context, parseTypeName(type))) continue;
    context.report(
      "rpc-signature",
      node,
      `${name} is ${type}, which cannot cross the network. Send a string or a number.`,
    );
  }
}

function allowedSpaces({ script }: Context, method: Method): string[] {
  if (method.name === "OnSyncProperty") return ["ClientOnly"];
  const isCalledByEngine = LIFECYCLE_METHODS.has(method.name) || script.handlers.includes(method);
  return isCalledByEngine ? ["ServerOnly", "ClientOnly"] : SPACES;
}

export function checkExecSpace(context: Context, method: Method): void {
  const { script, report } = context;
  const { execSpace, name } = method;
  if (execSpace === undefined) return;
  const where = findAttribute(method, "ExecSpace") ?? method;
  if (script.kind !== "Component" && script.kind !== "Logic") {
    return report("exec-space", where, `Only a Component or a Logic has ExecSpace. Remove it from ${name}.`);
  }
  const allowed = allowedSpaces(context, method);
  if (!allowed.includes(execSpace)) {
    return report(
      "exec-space",
      where,
      `${name} cannot have the ExecSpace "${execSpace}". Use ${allowed.join(", ")} or none.`,
    );
  }
  for (const { node } of method.params.filter((param) => RESERVED_RPC_PARAMETERS.has(param.name))) {
    report("reserved-name", node, `'${node.name}' is reserved in a method with an ExecSpace. Rename it.`);
  }
  if (REMOTE_SPACES.includes(execSpace)) checkRemoteSignature(context, method);
}

export function checkSync(context: Context, property: Property): void {
  if (!findAttribute(property, "Sync") && !findAttribute(property, "TargetUserSync")) return;
  const type = parseTypeName(property.type);
  if (![type, ...type.args].some(({ name }) => name === "table") && !cannotCross(context, type)) return;
  const message = `${property.name} is ${property.type}, which cannot be synced. Use a SyncTable or a string.`;
  context.report("sync-type", property, message);
}
