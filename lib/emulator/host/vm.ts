/** Lua 5.3.6 as WebAssembly. This file imports nothing from Node, so a browser can use it. */
import glueModule from "lua-wasm-bindings/dist/glue/glue-lua-5.3.6.js";

export interface VmOptions {
  /** The bytes of glue-lua-5.3.6.wasm. Node finds them by itself. */
  wasmBinary?: ArrayBuffer | Uint8Array;
  /** Gets each line that Lua writes to standard output, and to standard error. */
  print?: (line: string) => void;
  printErr?: (line: string) => void;
}

/** The C functions that we call. Every number is an address or a stack index. */
interface Glue {
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  _malloc(size: number): number;
  _luaL_newstate(): number;
  _luaL_openlibs(state: number): void;
  _luaL_loadstring(state: number, code: number): number;
  _lua_pushstring(state: number, text: number): number;
  _lua_getglobal(state: number, name: number): number;
  _lua_pcallk(state: number, args: number, results: number, handler: number, context: 0, next: 0): number;
  _lua_tolstring(state: number, index: number, length: number): number;
  _lua_settop(state: number, top: number): void;
}

export class LuaError extends Error {}

/** It keeps short chunks compiled, as a page runs the same one every frame. */
const RUNNER = `
local compiled = setmetatable({}, { __mode = "v" })
function runChunk(code, ...)
  local chunk = compiled[code] or assert(load(code, "=program"))
  if #code < 4096 then compiled[code] = chunk end
  local succeeded, result = xpcall(chunk, debug.traceback, ...)
  if not succeeded then error(tostring(result), 0) end
  return result == nil and "" or tostring(result)
end`;
const MOST_BYTES_PER_UNIT = 3;

export class LuaVm {
  private readonly glue: Glue;
  private readonly state: number;
  private readonly lengthAddress: number;
  /** Strings go in through this, not through the C stack, which a large one would overflow. */
  private buffer = { address: 0, size: 0 };
  private readonly encoder = new TextEncoder();
  private readonly decoder = new TextDecoder("utf-8", { ignoreBOM: true });

  constructor(options: VmOptions = {}) {
    this.glue = (glueModule as unknown as (options: VmOptions) => Glue)({ ...options });
    this.state = this.glue._luaL_newstate();
    this.lengthAddress = this.glue._malloc(4);
    this.glue._luaL_openlibs(this.state);
    this.glue._luaL_loadstring(this.state, this.copyIn(RUNNER));
    this.glue._lua_pcallk(this.state, 0, 0, 0, 0, 0);
  }

  /** Runs a chunk with the strings as its `...`, and gives its first result as a string. Globals persist. */
  run(code: string, ...args: string[]): string {
    return this.decoder.decode(this.runForBytes(code, ...args));
  }

  /** As `run`, for a result that is not text. */
  runForBytes(code: string, ...args: string[]): Uint8Array {
    const { glue, state } = this;
    const strings = [code, ...args];
    if (strings.some((text) => text.includes("\0")))
      throw new LuaError("A NUL cannot be passed to Lua. Escape it.");
    // Found by name and popped from the top, which also works over a call that was broken off.
    glue._lua_getglobal(state, this.copyIn("runChunk"));
    for (const text of strings) glue._lua_pushstring(state, this.copyIn(text));
    const failed = glue._lua_pcallk(state, strings.length, 1, 0, 0, 0) !== 0;
    const start = glue._lua_tolstring(state, -1, this.lengthAddress);
    const result = glue.HEAPU8.slice(start, start + glue.HEAPU32[this.lengthAddress >> 2]);
    glue._lua_settop(state, -2);
    if (failed) throw new LuaError(this.decoder.decode(result));
    return result;
  }

  /** The build exports no `free`, so an outgrown buffer is left behind; doubling bounds the waste. */
  private copyIn(text: string): number {
    const needed = text.length * MOST_BYTES_PER_UNIT + 1;
    if (needed > this.buffer.size) {
      const size = Math.max(needed, 2 * this.buffer.size);
      this.buffer = { address: this.glue._malloc(size), size };
    }
    const { address, size } = this.buffer;
    const { written } = this.encoder.encodeInto(text, this.glue.HEAPU8.subarray(address, address + size));
    this.glue.HEAPU8[address + written] = 0;
    return address;
  }
}
