/** Small scripts that ask a real Maker what only it can answer. docs/assumptions.md lists the questions. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { listFiles } from "../list-files";
import { PACKAGE_ROOT } from "../package-root";
import { avatarModel, spriteModel, writeModel } from "../workspace/model";
import { writeGroup } from "../workspace/ui/generate";
import { group, text } from "../workspace/ui/layout";
import { rollCallScript } from "./roll-call";

const SOURCE_FOLDER = join(PACKAGE_ROOT, "lib/probe");
const PROBE_FOLDER = "RootDesk/MyDesk/Gravehand/Probe";

/** "Tint_Circle" of Nexon's supersimple UI pack. */
const DOT_RUID = "edb1da4314584887b45854f8c5eca0da";

/** The same id on every run, so that a second sync changes nothing. */
function steadyId(path: string): string {
  const hex = createHash("sha256").update(path).digest("hex");
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-4${hex.slice(13, 16)}-8${hex.slice(17, 20)}-${hex.slice(20, 32)}`;
}

function probeGroup(): string {
  const label = text("Label", { at: [120, -80], size: [300, 40], text: "", fontSize: 24, color: "#ffffff" });
  const ids = ["/ui/GhProbeGroup", "/ui/GhProbeGroup/Label"].map((path) => [path, steadyId(path)] as const);
  return writeGroup(group("GhProbeGroup", { order: 1, show: true }, [label]), new Map(ids));
}

function readScripts(folder: string): [file: string, text: string][] {
  const path = join(SOURCE_FOLDER, folder);
  return listFiles(path).map((file) => [file, readFileSync(join(path, file), "utf8")]);
}

/** What `sync --probe` adds: the bytes of each file, by its path from the workspace's root. */
export function probeFiles(): Map<string, Buffer> {
  const probes = readScripts("probes");
  const names = probes.map(([file]) => basename(file, ".mlua").slice("GhProbe".length)).sort();
  const inFolder = [
    ...probes,
    ...readScripts("support"),
    ["GhProbe.mlua", rollCallScript(names)],
    ["GhProbeDot.model", writeModel(spriteModel("GhProbeDot", { ruid: DOT_RUID }))],
    ["GhProbeDoll.model", writeModel(avatarModel("GhProbeDoll"))],
  ];
  return new Map([
    ...inFolder.map(([file, content]) => [`${PROBE_FOLDER}/${file}`, Buffer.from(content)] as const),
    ["ui/GhProbeGroup.ui", Buffer.from(probeGroup())],
  ]);
}
