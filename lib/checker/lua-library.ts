import { LUA_KEYWORDS } from "../mlua/lexer";
import type { ApiMethod } from "../msw/api";

function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** Refused as locals, parameters, members, fields and bare table keys. */
export const RESERVED_NAMES: ReadonlySet<string> = new Set([
  ...LUA_KEYWORDS,
  ...words("script extends property method handler self continue global"),
]);

/** The engine supplies these to a method with an ExecSpace. */
export const RESERVED_RPC_PARAMETERS: ReadonlySet<string> = new Set(
  words("senderUserId targetUserId messageOwnerEntity"),
);

/** Lua's libraries as MSW has them: a few functions are gone and a few are added. */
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
  }),
);

export const PLAIN_GLOBALS: ReadonlySet<string> = new Set([
  ...LIBRARIES.keys(),
  ...words(`assert collectgarbage error getmetatable ipairs next pairs pcall print rawequal rawget rawlen rawset
    select setmetatable tonumber tostring type xpcall`),
  ...words("log log_warning log_error wait isvalid enum CollisionGroups __base"),
]);

/** The engine's global functions are in no declaration file. */
export const GLOBAL_SIGNATURES: ReadonlyMap<string, ApiMethod[]> = new Map([
  ["wait", [{ name: "wait", params: [{ name: "seconds", type: "number" }], returns: [] }]],
  ["isvalid", [{ name: "isvalid", params: [{ name: "value", type: "any" }], returns: ["boolean"] }]],
]);

/** What stock Lua has and MSW does not, with the mend. */
export const MISSING_GLOBALS: ReadonlyMap<string, string> = new Map([
  ...words("require dofile loadfile load loadstring package").map(
    (name) => [name, "Put shared code in a Logic and call it as _Name."] as const,
  ),
  ["_G", "Keep shared values in a Logic's properties."],
  ["_ENV", "Keep shared values in a Logic's properties."],
  ["coroutine", "Use wait or _TimerService."],
  ["debug", "Use log."],
  ["io", "Use _DataStorageService."],
  ["unpack", "Use table.unpack."],
]);
