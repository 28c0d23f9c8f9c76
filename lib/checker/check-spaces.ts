import { findAttribute, type Method, type Property } from "../mlua/script";
import { RPC_PARAMETERS } from "../msw/names";
import { allowedSpaces, REMOTE_SPACES, resultVerdict, sendVerdict, sideOfBody } from "../msw/rules";
import { spaceVerdict, syncVerdict, type Verdict } from "../msw/rules";
import { type Context, reporterFor } from "./context";

/** A type that does not exist has a finding of its own, so here it passes as one that crosses. */
function judge({ types }: Context, type: string, rule: typeof sendVerdict): Verdict {
  return rule(type, (name) =>
    name === "any" ? undefined : ((types.referent(name) ?? types.get(name))?.kind ?? "Struct"),
  );
}

function isCalledOnlyOnItsSide({ types }: Context, { name, execSpace }: Method): boolean {
  const sides = types.usage.sidesThatCall(name);
  return sides.size === 1 && sides.has(sideOfBody(execSpace) ?? "server");
}

function checkRemoteSignature(context: Context, method: Method): void {
  if (method.returns.length > 0 && !isCalledOnlyOnItsSide(context, method)) {
    const message = `When ${method.name} is called across the network, its result is lost. Make it void, and answer with a second call.`;
    reporterFor(context, resultVerdict(method.execSpace))("rpc-signature", method, message);
  }
  for (const { name, type, node } of method.params) {
    const verdict = judge(context, type, sendVerdict);
    const fault = verdict === "illegal" || type === "any" ? "cannot cross" : "is not known to cross";
    const message = `${name} is ${type}, which ${fault} the network. Send a string or a number.`;
    reporterFor(context, verdict)("rpc-signature", node, message);
  }
}

export function checkExecSpace(context: Context, method: Method): void {
  const { script, report } = context;
  const { execSpace, name } = method;
  if (execSpace === undefined) return;
  const where = findAttribute(method, "ExecSpace") ?? method;
  const verdict = spaceVerdict(script.kind, execSpace);
  if (verdict !== "legal") {
    const message = `Only a Component or a Logic has ExecSpace. Remove it from ${name}.`;
    return reporterFor(context, verdict)("exec-space", where, message);
  }
  const allowed = allowedSpaces(name, script.handlers.includes(method));
  if (!allowed.includes(execSpace)) {
    const message = `${name} cannot have the ExecSpace "${execSpace}". Use ${allowed.join(", ")} or none.`;
    return report("exec-space", where, message);
  }
  for (const { node } of method.params.filter((param) => RPC_PARAMETERS.includes(param.name))) {
    report("reserved-name", node, `'${node.name}' is reserved in a method with an ExecSpace. Rename it.`);
  }
  if (REMOTE_SPACES.includes(execSpace)) checkRemoteSignature(context, method);
}

export function checkSync(context: Context, property: Property): void {
  if (!findAttribute(property, "Sync") && !findAttribute(property, "TargetUserSync")) return;
  const verdict = judge(context, property.type, syncVerdict);
  const fault = verdict === "illegal" ? "cannot be synced" : "is not known to sync";
  const message = `${property.name} is ${property.type}, which ${fault}. Use a SyncTable or a string.`;
  reporterFor(context, verdict)("sync-type", property, message);
}
