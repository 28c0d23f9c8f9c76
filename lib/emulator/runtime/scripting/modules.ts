import { type Fields, fail } from "../core/lua";
import type { Space } from "../space";

/** Shared folders count most, then the same top folder, then the same depth. */
function nearness(from: string[], to: string[]): number {
  const shared = from.filter((part) => to.includes(part)).length;
  return 4 * shared + (from[0] === to[0] ? 2 : 0) + (from.length === to.length ? 1 : 0);
}

/** A module that has only moved is still found: by its file name, in the folder most like its old one. */
function presentId(space: Space, id: string): string {
  const ids = space.world.catalog.image.scripts.flatMap(({ loaders }) => Object.keys(loaders ?? {}));
  const parts = id.split("/");
  const namesakes = ids.filter((other) => other.endsWith(`/${parts[parts.length - 1]}`)).sort();
  namesakes.sort((a, b) => nearness(parts, b.split("/")) - nearness(parts, a.split("/")));
  return namesakes[0] ?? id;
}

/** The exports of a built module, such as `combat/fight`. Call it as a script would: loading may wait. */
export function loadModule(space: Space, wanted: string): unknown {
  const { scripts } = space.world.catalog.image;
  const id = scripts.some(({ loaders }) => loaders?.[wanted] !== undefined)
    ? wanted
    : presentId(space, wanted);
  for (const { name, loaders } of scripts) {
    const method = loaders?.[id];
    if (method === undefined) continue;
    const { proxy, values } = space.singleton(name)!;
    return (values[method] as (logic: object) => unknown)(proxy);
  }
  return fail(`The build has no module ${id}.`);
}

/** The ids of the modules that have run in the space, sorted. */
export function loadedModules(space: Space): string[] {
  const logics = space.world.catalog.image.scripts.filter(({ loaders }) => loaders !== undefined);
  return logics
    .flatMap(({ name }) => Object.keys((space.singleton(name)!.values.Modules ?? {}) as Fields))
    .sort();
}
