import { apiType } from "../core/api";
import { type Fields, fail, metatableOf, sortedKeys, withMetatable } from "../core/lua";
import { newType, noSuchMember, refusePairs } from "../objects/object-type";

/** Not a number: `KeyboardKey.A == 97` is false, as on the platform. */
export type EnumMember = object;

const membersByType: Record<string, LuaMap<string | number, EnumMember> | undefined> = {};

function buildMembers(typeName: string): LuaMap<string | number, EnumMember> {
  const engineType = newType(typeName, "Enum");
  const numbers = apiType(typeName)!.members ?? {};
  const members = new LuaMap<string | number, EnumMember>();
  const refuse = (_member: EnumMember, key: unknown): never => noSuchMember(engineType, key);
  for (const name of sortedKeys(numbers)) {
    const number = numbers[name];
    const metatable = { engineType, number, __index: refuse, __newindex: refuse, __pairs: refusePairs };
    const member = members.get(number) ?? withMetatable({}, { ...metatable, __tostring: () => name });
    members.set(number, member);
    members.set(name, member);
  }
  return members;
}

/** By name or by number. */
export function enumMember(typeName: string, key: unknown): EnumMember | undefined {
  return (membersByType[typeName] ??= buildMembers(typeName)).get(key as string);
}

export function requireEnumMember(typeName: string, key: unknown): EnumMember {
  return enumMember(typeName, key) ?? fail(`${typeName} has no member ${tostring(key)}.`);
}

/** Saved files may hold a number that the enum lacks, which reads as nil and counts as 0. */
export function enumNumber(member: EnumMember | undefined): number {
  return metatableOf<Fields>(member)?.number ?? 0;
}
