import { type Fields, fail, withMetatable } from "../core/lua";
import type { CollisionGroupImage } from "../image";
import { emulate } from "../objects/emulation";
import { runningSpace } from "../scripting/tasks";
import type { Space } from "../space";
import { newValue } from "./value-type";

export function findGroup({ world }: Space, idOrName: string): CollisionGroupImage | undefined {
  return world.catalog.image.collisionGroups.find(({ id, name }) => id === idOrName || name === idOrName);
}

/** A group that the world does not have counts as Default. */
export function groupOf(space: Space, { Id }: Fields): CollisionGroupImage {
  return findGroup(space, Id) ?? space.world.catalog.image.collisionGroups[0];
}

export function groupsMeet(a: CollisionGroupImage, b: CollisionGroupImage): boolean {
  return a.meets.includes(b.id) || b.meets.includes(a.id);
}

function groupValue({ id }: CollisionGroupImage): object {
  return newValue("CollisionGroup", { Id: id });
}

export function groupsMeeting(space: Space, group: Fields): object[] {
  const own = groupOf(space, group);
  return space.world.catalog.image.collisionGroups
    .filter((other) => groupsMeet(own, other))
    .map((other) => groupValue(other));
}

export function collisionGroupsGlobal(space: Space): object {
  const read = (_groups: object, name: string): object =>
    groupValue(findGroup(space, name) ?? fail(`This world has no collision group named ${name}.`));
  return withMetatable({}, { __index: read, __newindex: () => fail("CollisionGroups cannot be changed.") });
}

emulate("CollisionGroup", {
  fields: ["Id"],
  methods: { GetCollideGroups: (group) => groupsMeeting(runningSpace(), group) },
});
