import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { inPackage } from "../../lib/package-root";
import { writeFiles } from "./workspace";

/** The fenced blocks of a page, each with the words after its opening fence. */
export function blocksOf(page: string) {
  const text = readFileSync(inPackage(page), "utf8").replaceAll("\r\n", "\n");
  return [...text.matchAll(/^ *```(.*)\n([^]*?)^ *```$/gm)].map(([, info, body]) => ({ info, body }));
}

/** Does what a reader would: runs each line of an `sh` block, and saves a block marked `file=`. Gives what was printed. */
export function follow(blocks: ReturnType<typeof blocksOf>, reader: { cwd: string; env: NodeJS.ProcessEnv }) {
  let printed = "";
  for (const { info, body } of blocks) {
    const file = / file=(.*)/.exec(info)?.[1];
    if (file) writeFiles(reader.cwd, { [file]: body });
    for (const line of info === "sh" ? body.trim().split("\n") : []) {
      if (line.startsWith("cd ")) {
        reader.cwd = resolve(reader.cwd, line.slice("cd ".length));
        continue;
      }
      const { status, stdout, stderr } = spawnSync(line, { ...reader, shell: true, encoding: "utf8" });
      if (status !== 0) throw new Error(`${line}\n${stdout}${stderr}`);
      printed += stdout;
    }
  }
  return printed;
}
