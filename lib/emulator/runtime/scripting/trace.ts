import { isPlainTable } from "../objects/object-type";
import type { Catalog } from "./catalog";

/** A stack overflow is 200,000 levels deep, and reading a level costs as much as its depth. */
const LEVELS_READ = 120;
const FRAMES_SHOWN = 8;

/** The TypeScript file and line where there is one, else the .mlua's. */
function placeOf(catalog: Catalog, scriptName: string, line: number): string | undefined {
  const script = catalog.findScript(scriptName);
  if (!script) return undefined;
  const sourceLine = script.source?.lines[line - 1] ?? 0;
  if (sourceLine === 0) return `${script.file}:${line}`;
  const files = script.source!.files.filter((each) => each.line <= line);
  return `${files[files.length - 1].source}:${sourceLine}`;
}

function framesOf(catalog: Catalog, thread: LuaThread): string[] {
  const frames: string[] = [];
  for (const level of $range(0, LEVELS_READ)) {
    const info = debug.getinfo(thread, level, "Sl") as debug.FunctionInfo | undefined;
    if (!info || frames.length === FRAMES_SHOWN) break;
    const [scriptName] = string.match(info.source!, "^=(.+)%.mlua$");
    const inEval = info.source === "=eval" ? `eval:${info.currentline}` : undefined;
    const place = scriptName === undefined ? inEval : placeOf(catalog, scriptName, info.currentline!);
    if (place !== undefined && place !== frames[frames.length - 1]) frames.push(place);
  }
  return frames;
}

function textOf(problem: unknown): string {
  // The emulator's own lines mean nothing to a script's author.
  if (typeof problem === "string") return string.gsub(problem, "^emulator:%d+: ", "")[0];
  if (!isPlainTable(problem)) return tostring(problem);
  // Its metamethods are the script's code, which must not run outside a call chain.
  const message = rawget(problem, "message");
  if (typeof message !== "string") return "A table with no message was thrown.";
  return typeof rawget(problem, "name") === "string" ? `${problem.name}: ${message}` : message;
}

/** `file:line: message`, then the callers. */
export function describeError(catalog: Catalog, thread: LuaThread, problem: unknown): string {
  const locate = (name: string, line: string): string | undefined => placeOf(catalog, name, tonumber(line)!);
  const [text] = string.gsub(textOf(problem), "([%w_]+)%.mlua:(%d+)", locate as (name: string) => string);
  const [first, ...callers] = framesOf(catalog, thread);
  const head = first === undefined || text.startsWith(`${first}:`) ? text : `${first}: ${text}`;
  return [head, ...callers].join("\n    at ");
}

export function describeHere(catalog: Catalog, problem: unknown): string {
  return describeError(catalog, coroutine.running()[0], problem);
}
