import { posix } from "node:path";
import { diagnose, type Diagnostic } from "./diagnostics";
import { RUNTIME_DIR, type Layout } from "./layout";
import type { Unit } from "./unit";

export interface OutputScript {
  /** From the output folder, with `/`. */
  path: string;
  text: string;
  name: string;
  source: string;
  module?: string;
  lines: number[];
}

export interface Build {
  /** Empty when there is any diagnostic. */
  scripts: OutputScript[];
  diagnostics: Diagnostic[];
}

function moduleScriptOf(unit: Unit): string | undefined {
  return unit.scripts.find(({ module }) => module !== undefined)?.name;
}

/** The units, and all that they load. */
function withDependencies(units: Unit[], modules: Map<string | undefined, Unit>): Set<Unit> {
  const needed = new Set(units);
  for (const unit of needed) for (const name of unit.dependencies) needed.add(modules.get(name) ?? unit);
  return needed;
}

function findRoute(from: Unit, to: Unit, modules: Map<string | undefined, Unit>): Unit[] | undefined {
  const routes = new Map([[from, [from]]]);
  for (const [unit, route] of routes)
    for (const next of unit.dependencies.flatMap((name) => modules.get(name) ?? []))
      if (!routes.has(next)) routes.set(next, [...route, next]);
  return routes.get(to);
}

function cycleDiagnostics(unit: Unit, modules: Map<string | undefined, Unit>): Diagnostic[] {
  return unit.earlyUses.flatMap(({ name, script, place }) => {
    const route = modules.has(script) ? findRoute(modules.get(script)!, unit, modules) : undefined;
    return route
      ? [
          diagnose(
            place,
            "import-cycle",
            name,
            [unit, ...route].map(({ file }) => posix.basename(file)).join(" → "),
          ),
        ]
      : [];
  });
}

/** Names that differ only in case are one file on Windows. */
function nameDiagnostics(units: Unit[]): Diagnostic[] {
  const owners = new Map<string, string>();
  return units
    .flatMap(({ scripts }) => scripts)
    .flatMap(({ name, place }) => {
      const owner = owners.get(name.toLowerCase());
      owners.set(name.toLowerCase(), owner ?? `${posix.basename(place.file)}:${place.line}`);
      return owner ? [diagnose(place, "name-taken", name, owner)] : [];
    });
}

function sourcePath(file: string, { roots }: Layout): string {
  if (file.startsWith(`${RUNTIME_DIR}/`)) return `lib/compiler/runtime/${posix.basename(file)}`;
  return posix.relative(posix.dirname(roots[0].dir), file);
}

/** Checks the units as a whole, and lays out the first root's scripts with the runtime modules that only they use. */
export function link(units: Unit[], layout: Layout): Build {
  const modules = new Map(units.map((unit) => [moduleScriptOf(unit), unit]));
  const diagnostics = [
    ...units.flatMap((unit) => [...unit.diagnostics, ...cycleDiagnostics(unit, modules)]),
    ...nameDiagnostics(units),
  ];
  if (diagnostics.length > 0) return { scripts: [], diagnostics };

  const [own, ...linked] = layout.roots.map(({ dir }) =>
    units.filter(({ file }) => file.startsWith(`${dir}/`)),
  );
  const present = withDependencies(linked.flat(), modules);
  const emitted = [...withDependencies(own, modules)].filter((unit) => !present.has(unit));
  const scripts = emitted.flatMap(({ file, scripts }) =>
    scripts.map(({ name, text, module, lines }) => {
      const path = posix.join(
        "RootDesk/MyDesk",
        layout.folder,
        module === undefined ? "" : "Modules",
        `${name}.mlua`,
      );
      return { path, text, name, source: sourcePath(file, layout), module, lines };
    }),
  );
  return { scripts: scripts.sort((a, b) => (a.path < b.path ? -1 : 1)), diagnostics };
}
