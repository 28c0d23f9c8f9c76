import { Refusal } from "../../lib/refusal";
import { render } from "./render";
import { PREFIX, type Source } from "./sources";

/** Reports every bad file at once, before anything is written. */
export function renderAll(sources: Source[]): Map<string, Buffer> {
  const pngs = new Map<string, Buffer>();
  const problems: string[] = [];
  for (const { id, art, file } of sources) {
    try {
      if (file) pngs.set(`${PREFIX}${id}.png`, render(file, art));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(error.message);
    }
  }
  if (problems.length > 0) throw new Refusal([...problems, "Nothing was written."].join("\n"));
  return pngs;
}
