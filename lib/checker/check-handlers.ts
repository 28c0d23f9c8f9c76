import { findAttribute, type Method } from "../mlua/script";
import type { Context } from "./context";
import { suggest } from "./findings";

/** The senders that take a second argument, which says which one. */
export const NAMED_SENDERS = ["Entity", "Model", "Service", "Logic"];
const SENDERS = ["Self", "LocalPlayer", ...NAMED_SENDERS];

function checkSender({ types, report }: Context, handler: Method): void {
  const attribute = findAttribute(handler, "EventSender");
  const [kind, name] = attribute?.args.map(String) ?? [];
  if (!attribute || !SENDERS.includes(kind)) {
    const message = `${handler.name} needs an @EventSender: one of ${SENDERS.join(", ")}.`;
    return report("attribute", attribute ?? handler, message);
  }
  if (name === undefined || (kind !== "Service" && kind !== "Logic")) return;
  if (types.singleton(`_${name}`) || types.isUnreadable(name)) return;
  const mend = suggest(name, types.globalNames(), "Check the name, or add the script.");
  report("unknown-type", attribute, `No ${kind} is named ${name}. ${mend}`);
}

export function checkHandler(context: Context, handler: Method): void {
  checkSender(context, handler);
  const { name, params } = handler;
  // A type that does not exist has a finding of its own.
  if (params.length === 1 && (context.types.get(params[0].type)?.kind ?? "Event") === "Event") return;
  context.report("handler", handler, `A handler takes one event. Write it as ${name}(SomeEvent event).`);
}
