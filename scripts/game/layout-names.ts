import { existsSync, readFileSync } from "node:fs";
import { inPackage } from "../../lib/package-root";
import type { UiGroup, UiNode } from "../../lib/workspace/ui/layout";

/** The names in the layouts, from which the client's typed handles are made. */
export const LAYOUT_NAMES_FILE = inPackage("src/client/kit/layout-names.ts");

const HEADER = "// Generated from ui/layouts by `npm run ui`. A node with no children is `true`.\n";

function entryOf({ name, children }: UiGroup | UiNode, indent: string): string {
  if (children.length === 0) return `${name}: true`;
  const entries = children.map((child) => entryOf(child, `${indent}  `));
  if (children.every((child) => child.children.length === 0)) return `${name}: { ${entries.join(", ")} }`;
  return `${name}: {\n${entries.map((entry) => `${indent}  ${entry},\n`).join("")}${indent}}`;
}

/** What the file should hold, if it does not. */
export function staleLayoutNames(groups: readonly UiGroup[]): string | undefined {
  const entries = groups.map((group) =>
    entryOf({ ...group, name: group.name.replace(/^Gravehand/, "") }, "  "),
  );
  const text = `${HEADER}export const LAYOUT_NAMES = {\n${entries.map((entry) => `  ${entry},\n`).join("")}};\n`;
  const present = existsSync(LAYOUT_NAMES_FILE) ? readFileSync(LAYOUT_NAMES_FILE, "utf8") : "";
  return present.replaceAll("\r\n", "\n") === text ? undefined : text;
}
