import { lauxlib, lua, lualib } from "lua-wasm-bindings/dist/lua.53";

/** Runs Lua 5.3, with `texts` as the list `TEXTS`, and gives the string that it returns. */
export function runLua(code, texts = []) {
  const state = lauxlib.luaL_newstate();
  lualib.luaL_openlibs(state);
  const quoted = texts.map((text) => `[========[\n${text}]========]`);
  const status = lauxlib.luaL_dostring(state, `local TEXTS = {${quoted.join(",")}}\n${code}`);
  const result = lua.lua_tostring(state, -1);
  lua.lua_close(state);
  if (status !== 0) throw new Error(result);
  return result;
}
