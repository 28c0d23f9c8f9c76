import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { spriteModel, writeModel } from "../../../lib/workspace/model";
import { applyPlan } from "../../../lib/workspace/sync/apply";
import type { Plan } from "../../../lib/workspace/sync/plan";
import { planRemoval, planSync } from "../../../lib/workspace/sync/plan-sync";
import { writeGroup } from "../../../lib/workspace/ui/generate";
import { empty, group, sprite, text } from "../../../lib/workspace/ui/layout";
import { PLATE } from "../../support/workspace";

export const REAL = process.env.GRAVEHAND_WORKSPACES;

export function realFiles(pattern: RegExp) {
  if (!REAL) return [];
  return readdirSync(REAL, { recursive: true, encoding: "utf8" })
    .filter((path) => pattern.test(path))
    .map((path) => join(REAL, path));
}

export const entitiesOf = (file: string | Buffer) => JSON.parse(String(file)).ContentProto.Entities;
export const entityAt = (entities, end: string) => entities.find(({ path }) => path.endsWith(end));
export const componentOf = (entity, name: string) =>
  entity.jsonString["@components"].find((component) => component["@type"] === `MOD.Core.${name}Component`);

/** Changes a .ui file as a plain JSON tool would, which respells all of it. */
export function editUi(file: string | Buffer, edit: (entities) => unknown) {
  const value = JSON.parse(String(file));
  edit(value.ContentProto.Entities);
  return `${JSON.stringify(value, undefined, 4)}\n`;
}

/** Adds an entity of the creator's right after its parent. */
export function withChild(file: string | Buffer, parent: string, name: string) {
  return editUi(file, (entities) => {
    const above = entityAt(entities, parent);
    const path = `${above.path}/${name}`;
    const child = {
      ...above,
      id: "theirs",
      path,
      jsonString: { ...above.jsonString, name, path, displayOrder: 9 },
    };
    entities.splice(entities.indexOf(above) + 1, 0, child);
  });
}

export function handOf(...labels: string[]) {
  const cards = labels.map((label, index) =>
    sprite(`Card${index + 1}`, { ruid: PLATE }, [text("Name", { text: label })]),
  );
  return group("DefaultGroup", { order: 0, show: true, stockSchema: true }, [empty("CardHand", {}, cards)]);
}

export function script(name: string, body = "log(1)", params = "") {
  return `@Logic\nscript ${name} extends Logic\n\n\tproperty number Speed = 1.0\n\n\t@ExecSpace("Server")\n\tmethod void Ring(${params})\n\t\t${body}\n\tend\n\n\tmethod void Rest()\n\tend\n\nend`;
}

export const OURS = "RootDesk/MyDesk/Game";
export const BELL = `${OURS}/Bell.mlua`;
export const TOWER = `${OURS}/Modules/Tower.mlua`;
export const DOT = `${OURS}/Dot.model`;
export const HUD = "ui/GameHud.ui";
export const HAND = "ui/DefaultGroup.ui";
export const MANIFEST = ".gravehand/manifest.json";

export const HUD_LAYOUT = group("GameHud", { order: 5 }, [text("Score", { text: "점수", at: [0.25, 10] })]);

export const BUILD: Record<string, string> = {
  [BELL]: script("Bell"),
  [TOWER]: script("Tower", "_Bell:Ring()"),
  [DOT]: writeModel(spriteModel("Dot")),
  [HUD]: writeGroup(HUD_LAYOUT),
  [HAND]: writeGroup(handOf("타격", "방어")),
};

/** The plan for BUILD with some files changed; undefined leaves one out. */
export function planBuild(root: string, changes: Record<string, string | undefined> = {}) {
  const files = Object.entries({ ...BUILD, ...changes }).filter(([, content]) => content !== undefined);
  return planSync(root, new Map(files.map(([path, content]) => [path, Buffer.from(content)])));
}

function applied(plan: Plan) {
  applyPlan(plan);
  return plan;
}

export const sync = (...args: Parameters<typeof planBuild>) => applied(planBuild(...args));
export const remove = (root: string) => applied(planRemoval(root));
export const changesOf = (plan: Plan) =>
  plan.steps.filter(({ action }) => action !== "record").map(({ action, path }) => `${action} ${path}`);
export const read = (root: string, path: string) => readFileSync(join(root, path), "utf8");

export function backupsIn(root: string) {
  const folder = join(root, ".gravehand/backups");
  return existsSync(folder) ? readdirSync(folder).map((name) => read(folder, name)) : [];
}
