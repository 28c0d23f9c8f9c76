import type { PrintedLine } from "./lua/lines";

/** The lines of one property, method or handler. */
export type Member = PrintedLine[];

export function plainLines(texts: string[], sourceLine = 0): PrintedLine[] {
  return texts.map((text) => ({ text, sourceLine }));
}

export function headLines(texts: string[], sourceLine = 0): Member {
  return plainLines(
    texts.map((text) => `\t${text}`),
    sourceLine,
  );
}

export function methodLines(head: string[], body: PrintedLine[], sourceLine: number): Member {
  return [...headLines(head, sourceLine), ...body, ...headLines(["end"])];
}

/** A whole `.mlua` file. `head` ends with the line that declares the script. */
export function scriptLines(head: PrintedLine[], members: Member[]): PrintedLine[] {
  return [
    ...head,
    ...members.flatMap((member) => [...plainLines([""]), ...member]),
    ...plainLines(["", "end"]),
  ];
}
