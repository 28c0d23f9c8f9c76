import type { Expression, Name, Word } from "../mlua/ast";
import { declaresMember, engineApi } from "../msw/api";
import { LIBRARIES, luaGlobalVerdict, PLAIN_GLOBALS, RESERVED_NAMES, UNLISTED_GLOBALS } from "../msw/names";
import type { Context } from "./context";
import { suggest } from "./findings";
import { namesTestedIn } from "./guards";

/** A value declared as one of these is nearly always of a script that extends it, which may live elsewhere. */
const OPEN_TYPES = new Set([
  "Component",
  "ComponentRef",
  "Logic",
  "EventType",
  "Item",
  "BTNode",
  "StateType",
  "ConditionType",
]);

export function checkReserved(
  { report }: Context,
  word: { name: string; line: number },
  isKey = false,
): void {
  if (!RESERVED_NAMES.has(word.name)) return;
  const mend = isKey ? `Rename it, or write ["${word.name}"].` : "Rename it.";
  report("reserved-name", word, `'${word.name}' is reserved in mLua. ${mend}`);
}

/** Code for several engine versions is ready for a name that only the newer ones have. */
function isGuarded({ method, isProtected }: Context, name: string): boolean {
  return isProtected === true || (method !== undefined && namesTestedIn(method.code).has(name));
}

export function checkGlobalRead(context: Context, node: Name): void {
  const { types, report } = context;
  const { name } = node;
  if (PLAIN_GLOBALS.has(name) || name === "__base") return;
  if (types.singleton(name) || types.get(name) || types.isUnreadable(name)) return;
  if (/^_\w+Service$/.test(name) && isGuarded(context, name)) return;
  const verdict = luaGlobalVerdict(name);
  if (verdict === "doubtful") {
    const message = `${name} works, but Nexon's guide rules out globals. ${UNLISTED_GLOBALS.get(name)}`;
    return context.warn("missing-library", node, message);
  }
  // The assignment that makes it has a finding of its own.
  if (types.usage.makesGlobal(name)) return;
  if (verdict === "illegal")
    return report("missing-library", node, `MSW has no ${name}. ${UNLISTED_GLOBALS.get(name)}`);
  if (name === "senderUserId") {
    return report(
      "exec-space",
      node,
      'senderUserId exists only in a method with @ExecSpace("Server"). Pass it on from one.',
    );
  }
  const mend = suggest(
    name,
    [...PLAIN_GLOBALS, ...types.globalNames()],
    "Declare it with local, or add the script.",
  );
  report(
    "unknown-global",
    node,
    `${name} is not a local, a script or a name of the engine, so it is nil. ${mend}`,
  );
}

export function checkGlobalWrite({ report }: Context, node: Name): void {
  report(
    "global-write",
    node,
    `This makes ${node.name} a global, which every script shares and may overwrite. Declare it with local, or as a property.`,
  );
}

function checkLibraryMember({ report }: Context, library: string, field: Word): void {
  const members = LIBRARIES.get(library);
  if (!members || members.includes(field.name)) return;
  const mend = suggest(field.name, members, `It has ${members.join(", ")}.`);
  report("unknown-member", field, `MSW's ${library} library has no ${field.name}. ${mend}`);
}

export function checkMember(context: Context, object: Expression, field: Word): void {
  const { types, inference, report } = context;
  if (object.kind === "Name" && !object.variable) checkLibraryMember(context, object.name, field);
  const owner = inference.of(object)?.type;
  if (owner === "string") checkLibraryMember(context, owner, field);
  if (owner === undefined || OPEN_TYPES.has(owner) || !types.isFullyKnown(owner)) return;
  if (
    types.hasMember(owner, field.name) ||
    types.heirsOf(owner).some((heir) => types.hasMember(heir, field.name))
  )
    return;
  if (declaresMember(engineApi(), owner, field.name) && isGuarded(context, field.name)) return;
  const otherwise = types.isEngineType(owner)
    ? "Look it up in the API reference."
    : "Declare it, or keep the value in _T.";
  report(
    "unknown-member",
    field,
    `${owner} has no ${field.name}. ${suggest(field.name, types.membersOf(owner).keys(), otherwise)}`,
  );
}
