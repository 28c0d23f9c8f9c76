import { posix } from "node:path";
import { diagnose, type Diagnostic, type Place } from "./diagnostics";
import { description } from "./emit/descriptions";
import { RUNTIME_DIR, type Layout } from "./layout";
import type { PrintedLine } from "./lua/lines";
import { LOADED_MODULES, loneLoadIn, replaceMarks } from "./module-calls";
import { placeApart, placeByFolder, type ModuleLogic } from "./placement";
import { headLines, methodLines, plainLines, scriptLines } from "./script-file";
import type { Unit } from "./unit";

/** A method of a Logic that holds several modules. */
export interface BundledMethod {
  name: string;
  source: string;
  /** The module that it loads, unless it is a later part of one. */
  module?: string;
}

export interface OutputScript {
  /** From the output folder, with `/`. */
  path: string;
  text: string;
  name: string;
  /** A TypeScript file, or the folder of a bundle. */
  source: string;
  /** The module that its `Load` method loads. */
  module?: string;
  /** For a bundle: its methods, each with its first line. */
  methods?: (BundledMethod & { line: number })[];
  /** The TypeScript line of each line of the text, or 0. */
  lines: number[];
}

export interface Build {
  /** Empty when there is any diagnostic. */
  scripts: OutputScript[];
  diagnostics: Diagnostic[];
}

type UnitsById = Map<string | undefined, Unit>;

/** The units, and all that they load. */
function withDependencies(units: Unit[], modules: UnitsById): Set<Unit> {
  const needed = new Set(units);
  for (const unit of needed) for (const id of unit.dependencies) needed.add(modules.get(id) ?? unit);
  return needed;
}

function findRoute(from: Unit, to: Unit, modules: UnitsById): Unit[] | undefined {
  const routes = new Map([[from, [from]]]);
  for (const [unit, route] of routes)
    for (const next of unit.dependencies.flatMap((id) => modules.get(id) ?? []))
      if (!routes.has(next)) routes.set(next, [...route, next]);
  return routes.get(to);
}

function cycleDiagnostics(unit: Unit, modules: UnitsById): Diagnostic[] {
  return unit.earlyUses.flatMap(({ name, module, place }) => {
    const route = modules.has(module) ? findRoute(modules.get(module)!, unit, modules) : undefined;
    const files = route && [unit, ...route].map(({ file }) => posix.basename(file));
    return files ? [diagnose(place, "import-cycle", name, files.join(" → "))] : [];
  });
}

/** Names that differ only in case are one file on Windows. */
function nameDiagnostics(scripts: { name: string; place: Place }[]): Diagnostic[] {
  const owners = new Map<string, string>();
  return scripts.flatMap(({ name, place }) => {
    const owner = owners.get(name.toLowerCase());
    owners.set(name.toLowerCase(), owner ?? `${posix.basename(place.file)}:${place.line}`);
    return owner ? [diagnose(place, "name-taken", name, owner)] : [];
  });
}

/** A linked build is laid out first and alone, as its own build does it. */
function placeModules(present: Unit[], emitted: Unit[], layout: Layout): ModuleLogic[][] {
  const claimed = new Set<string>();
  return [present, emitted].map((units, at) => {
    const modules = units.flatMap(({ module }) => module ?? []).sort((a, b) => (a.id < b.id ? -1 : 1));
    const scripts = units.flatMap((unit) => unit.scripts);
    for (const { name } of scripts) claimed.add(name.toLowerCase());
    if (!layout.bundles) return placeApart(modules, layout);
    const ownLogics = scripts.filter(({ kind }) => kind === "Logic").length;
    return placeByFolder(modules, layout, { root: at === 0 ? "" : layout.roots[0].id, claimed, ownLogics });
  });
}

/** Gives lines as they are shipped: modules are called by name, and a load that nothing can notice is left out. */
function lineLinker(logics: ModuleLogic[], modules: UnitsById): (lines: PrintedLine[]) => PrintedLine[] {
  const callees = new Map(
    logics.flatMap(({ name, methods }) => methods.map((method) => [method.key, `_${name}:${method.name}`])),
  );
  const isNeeded = ({ text }: PrintedLine): boolean => {
    const id = loneLoadIn(text);
    if (id === undefined || !modules.has(id)) return true;
    return [...withDependencies([modules.get(id)!], modules)].some(({ module }) => module?.hasEffects);
  };
  return (lines) =>
    lines
      .filter(isNeeded)
      .map(({ text, sourceLine }) => ({ text: replaceMarks(text, (key) => callees.get(key)!), sourceLine }));
}

function outputOf(name: string, folder: string, lines: PrintedLine[]): Omit<OutputScript, "source"> {
  return {
    path: posix.join("RootDesk/MyDesk", folder, `${name}.mlua`),
    text: lines.map(({ text }) => `${text}\n`).join(""),
    name,
    lines: lines.map(({ sourceLine }) => sourceLine),
  };
}

function logicScript(
  { name, folder, methods }: ModuleLogic,
  layout: Layout,
  linkLines: (lines: PrintedLine[]) => PrintedLine[],
): OutputScript {
  const members = methods.map(({ module, part, name }) => {
    const signature = part === 0 ? `method any ${name}()` : `method void ${name}(any shared)`;
    return methodLines([signature], linkLines(module.parts[part]), 0);
  });
  const sources = [...new Set(methods.map(({ module }) => `${posix.dirname(module.source)}/`))];
  const about = `Built from ${sources.join(", ")}. Each method runs one file on first use, and returns what it exports.`;
  const head = [...description(layout.bundles ? [about] : []), "@Logic", `script ${name} extends Logic`];
  const lines = scriptLines(plainLines(head), [
    headLines(["@HideFromInspector", `property table ${LOADED_MODULES} = {}`]),
    ...members,
  ]);
  const script = outputOf(name, posix.join(layout.folder, "Modules", folder), lines);
  const { id, source } = methods[0].module;
  if (!layout.bundles) return { ...script, source, module: id };
  return {
    ...script,
    source: posix.dirname(source),
    methods: methods.map(({ module, part, name }, at) => ({
      name,
      source: module.source,
      module: part === 0 ? module.id : undefined,
      line: lines.indexOf(members[at][0]) + 1,
    })),
  };
}

/** Checks the units as a whole, and lays out the first root's scripts with the runtime modules that only they use. */
export function link(units: Unit[], layout: Layout): Build {
  const modules = new Map(units.map((unit) => [unit.module?.id, unit]));
  const isIn = ({ file }: Unit, dir: string): boolean => file.startsWith(`${dir}/`);
  const linked = units.filter((unit) => layout.roots.slice(1).some(({ dir }) => isIn(unit, dir)));
  const own = units.filter((unit) => !isIn(unit, RUNTIME_DIR) && !linked.includes(unit));
  const present = withDependencies(linked, modules);
  const emitted = [...withDependencies(own, modules)].filter((unit) => !present.has(unit));
  const [presentLogics, ownLogics] = placeModules([...present], emitted, layout);
  const logics = [...presentLogics, ...ownLogics];
  const diagnostics = [
    ...units.flatMap((unit) => [...unit.diagnostics, ...cycleDiagnostics(unit, modules)]),
    ...nameDiagnostics([
      ...logics.map(({ name, methods }) => ({ name, place: methods[0].module.place })),
      ...units.flatMap(({ scripts }) => scripts),
    ]),
  ];
  if (diagnostics.length > 0) return { scripts: [], diagnostics };

  const linkLines = lineLinker(logics, modules);
  const scripts = [
    ...emitted
      .flatMap(({ scripts }) => scripts)
      .map(({ name, source, lines }) => ({ ...outputOf(name, layout.folder, linkLines(lines)), source })),
    ...ownLogics.map((logic) => logicScript(logic, layout, linkLines)),
  ];
  return { scripts: scripts.sort((a, b) => (a.path < b.path ? -1 : 1)), diagnostics };
}
