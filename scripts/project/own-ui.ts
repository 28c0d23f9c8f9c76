/** A project's UI groups: each `ui/*.ts` exports layouts, and each layout has a `.ui` file beside it that keeps its ids. */
import { join } from "node:path";
import { hashFiles, readCache, writeCache } from "../../lib/cache";
import { filesBelow } from "../../lib/list-files";
import { loadAfresh } from "../../lib/load-afresh";
import { inPackage } from "../../lib/package-root";
import { Refusal } from "../../lib/refusal";
import { isRecord } from "../../lib/workspace/json/read";
import { DEFAULT_GROUP } from "../../lib/workspace/ui/generate";
import type { UiGroup, UiNode } from "../../lib/workspace/ui/layout";
import { GENERATED_MARK } from "./generated";
import type { Project } from "./project";

const LAYOUT_LANGUAGE = inPackage("lib/workspace/ui/layout.ts");
const GROUP_NAME = /^[\p{L}_][\p{L}\p{N}_]*$/u;

export function uiFolderOf({ root }: Project): string {
  return join(root, "ui");
}

/** A misspelled option would otherwise be left out in silence. */
async function requireSoundTypes(files: string[]): Promise<void> {
  const [slot, key] = [`layout types ${files[0]}`, hashFiles([...files, LAYOUT_LANGUAGE])];
  if (readCache(slot, key)) return;
  const { default: ts } = await import("typescript");
  const [{ fromTypeScript }, { BuildFailure }] = await Promise.all([
    import("../../lib/compiler/diagnostics"),
    import("../../lib/compiler/output"),
  ]);
  const program = ts.createProgram(files, {
    strict: true,
    lib: ["lib.es2023.d.ts"],
    types: [],
    module: ts.ModuleKind.Preserve,
    paths: { "gravehand/layout": [LAYOUT_LANGUAGE] },
  });
  const faults = files
    .map((file) => program.getSourceFile(file))
    .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]);
  if (faults.length > 0) throw new BuildFailure(faults.map(fromTypeScript));
  writeCache(slot, key, true);
}

function isGroup(value: unknown): value is UiGroup {
  return isRecord(value) && "order" in value && "children" in value;
}

function nameProblem(name: string, earlier: UiGroup[]): string | undefined {
  if (!GROUP_NAME.test(name)) return "Use letters, digits and _";
  if (name === DEFAULT_GROUP || name.startsWith("Gravehand")) return "That name is the world's or the game's";
  const isTwin = earlier.some((group) => group.name.toLowerCase() === name.toLowerCase());
  return isTwin ? "Another of yours has that name" : undefined;
}

export async function loadOwnGroups(project: Project): Promise<UiGroup[]> {
  const folder = uiFolderOf(project);
  const files = filesBelow(folder, /(?<!\.d)\.ts$/);
  if (files.length === 0) return [];
  await requireSoundTypes(files);
  const groups: UiGroup[] = [];
  for (const [index, exports] of (await loadAfresh(files, { folders: [project.root] })).entries()) {
    for (const group of Object.values(exports).filter(isGroup)) {
      if (groups.includes(group)) continue;
      const problem = nameProblem(group.name, groups);
      if (problem) throw new Refusal(`${files[index]}: A group cannot be named "${group.name}". ${problem}.`);
      groups.push(group);
    }
  }
  return groups;
}

function entriesOf(nodes: readonly (UiGroup | UiNode)[], parent: string, indent: string): string {
  if (nodes.length === 0) return "{}";
  const entries = nodes.map(({ name, children }) => {
    const path = `${parent}/${name}`;
    if (name === "entity") throw new Refusal(`${path} would hide its parent's entity(). Rename it.`);
    const inner = entriesOf(children, path, `${indent}  `);
    return `${indent}  ${JSON.stringify(name)}: handle(${JSON.stringify(path)}, ${inner}),\n`;
  });
  return `{\n${entries.join("")}${indent}}`;
}

/** The source of the typed handles: `UI.Board.Label.entity()` is /ui/Board/Label. */
export function handlesOf(groups: UiGroup[]): string {
  return `// ${GENERATED_MARK}
export interface Handle {
  /** UI exists only on a client. */
  entity: () => Entity;
}

function handle<Children extends object>(path: string, children: Children): Children & Handle {
  return { ...children, entity: () => _EntityService.GetEntityByPath(path)! };
}

export const UI = ${entriesOf(groups, "/ui", "")};
`;
}
