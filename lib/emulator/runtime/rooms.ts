import type { EntityTemplate } from "./image";
import type { World } from "./world";

export const STATIC_ROOM_KEY = "StaticRoom";

/** The part of a world instance that one `World` plays. Each room has its own Logics, services and maps. */
export interface Room {
  key: string;
  maps: EntityTemplate[];
  /** The static room's world. */
  home: World;
  /** On the static room, the instance rooms by key. */
  others: Record<string, World | undefined>;
}

export function isInstanceMap({ components }: EntityTemplate): boolean {
  return components.some(({ type, saved }) => type === "MapComponent" && saved.IsInstanceMap === true);
}

/** The start map is in it, however it is marked. */
export function staticRoom(home: World): Room {
  const maps = home.catalog.image.maps.filter((map, index) => index === 0 || !isInstanceMap(map));
  return { key: STATIC_ROOM_KEY, maps, home, others: {} };
}
