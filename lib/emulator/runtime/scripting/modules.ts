import { type Fields, fail } from "../core/lua";
import type { Space } from "../space";

/** The exports of a built module, such as `combat/fight`. Call it as a script would: loading may wait. */
export function loadModule(space: Space, id: string): unknown {
  for (const { name, loaders } of space.world.catalog.image.scripts) {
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
