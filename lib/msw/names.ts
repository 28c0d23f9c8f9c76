/**
 * The words that mLua reserves and the globals that it has. The checker, the compiler and the emulator all read them
 * here. The emulator becomes Lua, so this file keeps to what TypeScriptToLua takes.
 */
import type { Verdict } from "./rules";

function words(text: string): string[] {
  return text
    .replaceAll("\n", " ")
    .split(" ")
    .filter((word) => word !== "");
}

export const LUA_KEYWORDS: ReadonlySet<string> = new Set(
  words(
    "and break do else elseif end false for function goto if in local nil not or repeat return then true until while",
  ),
);

/** Refused as locals, parameters, members, fields and bare table keys. */
export const RESERVED_NAMES: ReadonlySet<string> = new Set([
  ...LUA_KEYWORDS,
  ...words("script extends property method handler self continue global"),
]);

/** Keywords of `.d.mlua` files. No real script has one as a name, so generated code does not either. */
export const DECLARATION_WORDS: readonly string[] = words(
  "static readonly constructor operator member emitter",
);

/** The engine supplies these to a method with an ExecSpace. */
export const RPC_PARAMETERS: readonly string[] = words("senderUserId targetUserId messageOwnerEntity");

/** The libraries as MSW has them: a few of Lua's functions are gone and a few are added. */
export const LIBRARIES: ReadonlyMap<string, string[]> = new Map(
  Object.entries({
    math: words(`abs acos asin atan ceil cos deg exp floor fmod huge log max maxinteger min mininteger modf pi rad
      random randomseed sin sqrt tan tointeger type ult clamp sign almostequal pow log10 sinh cosh tanh frexp ldexp`),
    string:
      words(`byte char find format gmatch gsub len lower match pack packsize rep reverse sub unpack upper
      compare equals`),
    table: words("concat insert move pack remove sort unpack keys values clear initialize create"),
    utf8: words("char charpattern codepoint codes len offset"),
    os: words("clock date difftime time"),
    profiler: words("beginscope endscope"),
  }),
);

export const LUA_FUNCTIONS: readonly string[] =
  words(`assert collectgarbage error getmetatable ipairs next pairs pcall print rawequal rawget rawlen rawset
    select setmetatable tonumber tostring type xpcall`);

/** Every global that is not a type, a service or a Logic. */
export const PLAIN_GLOBALS: ReadonlySet<string> = new Set([
  ...LIBRARIES.keys(),
  ...LUA_FUNCTIONS,
  ...words("log log_warning log_error wait isvalid enum CollisionGroups"),
]);

const SHARE_VALUES = "Keep shared values in a Logic's properties.";

/** What stock Lua has and Nexon's reference does not, with what to use instead. */
export const UNLISTED_GLOBALS: ReadonlyMap<string, string> = new Map([
  ...words("require dofile loadfile load loadstring package").map(
    (name) => [name, "Put shared code in a Logic and call it as _Name."] as const,
  ),
  ["_G", SHARE_VALUES],
  ["_ENV", SHARE_VALUES],
  ["coroutine", "Use wait or _TimerService."],
  ["debug", "Use log."],
  ["io", "Use _DataStorageService."],
  ["unpack", "Use table.unpack."],
]);

/** For a global of stock Lua. Released games use `_G`, although Nexon's guide rules globals out. */
export function luaGlobalVerdict(name: string): Verdict {
  if (name === "_G") return "doubtful";
  return UNLISTED_GLOBALS.has(name) ? "illegal" : "legal";
}
