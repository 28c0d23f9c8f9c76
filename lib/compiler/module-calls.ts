/*
 * A file is compiled before it is known which Logic will hold each module. So its text calls a module
 * through a mark, which the link replaces with a name such as `_GhCombat:Fight`.
 */

/** Strings and comments never hold it unescaped. */
const MARK = "\x01";
const MARKED = new RegExp(`${MARK}([^${MARK}]*)${MARK}`, "g");
const LONE_LOAD = new RegExp(`^\t+${MARK}([^${MARK}]*)${MARK}\\(\\)$`);

/** The property of a Logic that holds the exports of its loaded modules, by id. */
export const LOADED_MODULES = "Modules";

/** Names one method of a module. Part 0 loads the module; a large one has further parts. */
export function methodKey(id: string, part: number): string {
  return part === 0 ? id : `${id}//${part}`;
}

export function markOf(key: string): string {
  return MARK + key + MARK;
}

export function replaceMarks(text: string, callee: (key: string) => string): string {
  return text.includes(MARK) ? text.replace(MARKED, (_, key: string) => callee(key)) : text;
}

/** The module that the line loads, if it takes nothing from it. */
export function loneLoadIn(line: string): string | undefined {
  return LONE_LOAD.exec(line)?.[1];
}
