import { isUtf8 } from "node:buffer";
import { JsonError } from "./scan";

/** Maker writes UTF-8. Notepad and PowerShell may save a file again as UTF-16, which they mark with a BOM. */
export type Encoding = "utf8" | "utf16le" | "utf16be";

/** The BOM stays in the text, so that `encode` gives back the same bytes. */
export function decode(bytes: Buffer, file: string): { text: string; encoding: Encoding } {
  const mark = bytes.length % 2 === 0 ? bytes.toString("hex", 0, 2) : "";
  if (mark === "fffe") return { text: bytes.toString("utf16le"), encoding: "utf16le" };
  if (mark === "feff") return { text: Buffer.from(bytes).swap16().toString("utf16le"), encoding: "utf16be" };
  const text = bytes.toString("utf8");
  if (isUtf8(bytes)) return { text, encoding: "utf8" };
  const before = text.slice(0, text.indexOf("\uFFFD"));
  throw new JsonError(file, before, "This text is not UTF-8. Save the file again with the UTF-8 encoding.");
}

export function encode(text: string, encoding: Encoding): Buffer {
  return encoding === "utf16be" ? Buffer.from(text, "utf16le").swap16() : Buffer.from(text, encoding);
}
