import type * as lua from "typescript-to-lua";
import type { Named } from "./ast";

/* The printer makes one text, with marks for what belongs to a whole line. Strings and comments never hold a mark unescaped. */

/** Starts a line, around the TypeScript line that it comes from. */
const LINE_MARK = "\0";
/** Follows a number or a formula, around the name that it stands for. */
const NAME_MARK = "\x02";
const NAMES = new RegExp(`${NAME_MARK}([^${NAME_MARK}]*)${NAME_MARK}`, "g");

export interface PrintedLine {
  text: string;
  sourceLine: number;
}

/** What stands before a line of TypeScript. */
export interface Comment {
  lines: string[];
  /** Whether a blank line does. */
  isSpaced: boolean;
}

export type Comments = ReadonlyMap<number, Comment>;

export function commentLine(text: string, indent: string): string {
  return `${indent}-- ${text}`.trimEnd();
}

export function mark({ line }: lua.Node): string {
  return line ? `${LINE_MARK}${line}${LINE_MARK}` : "";
}

export function nameMark({ standsFor }: Named): string {
  return standsFor ? NAME_MARK + standsFor + NAME_MARK : "";
}

export function withoutNames(text: string): string {
  return text.replace(NAMES, "");
}

function withNamesAtEnd(text: string): string {
  if (!text.includes(NAME_MARK)) return text;
  const names = new Set([...text.matchAll(NAMES)].map(([, name]) => name));
  return `${withoutNames(text)} -- ${[...names].join(", ")}`;
}

export function toLines(printed: string, firstSourceLine: number): PrintedLine[] {
  let sourceLine = firstSourceLine;
  return printed
    .split("\n")
    .slice(0, -1)
    .map((line) => {
      const [text, number, marked] = line.split(LINE_MARK);
      if (number) sourceLine = Number(number);
      return { text: withNamesAtEnd(marked ?? text), sourceLine };
    });
}
