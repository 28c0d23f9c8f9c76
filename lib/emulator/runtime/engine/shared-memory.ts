import { type Callback, type Fields, type Results } from "../core/lua";
import { emulate } from "../objects/emulation";
import { type Instance, objectOf } from "../objects/instance";
import { Collection, itemsOf } from "../values/collections";
import { requireEnumMember } from "../values/enums";
import { newValue } from "../values/value-type";
import { bothForms, later } from "./waiting";

function codeOf(name: string): object {
  return requireEnumMember("SharedMemoryResultCode", name);
}

function variablesOf({ inner, space }: Instance): Fields {
  return (space.world.store.memory[inner as string] ??= {});
}

function resultOf(memory: Instance, code: string, name: string): object {
  const variable = variablesOf(memory)[name];
  const Info = variable && objectOf(memory.space, "SharedVariableInfo", variable);
  return objectOf(memory.space, "SharedVariableResult", { Code: codeOf(code), Info }, undefined, ["Info"]);
}

function set(memory: Instance, Name: string, Value: string): object {
  variablesOf(memory)[Name] = { Name, Value, ETag: memory.space.random.guid() };
  return resultOf(memory, "OK", Name);
}

const OPERATIONS: Record<string, Callback> = {
  Set: set,
  Get: (memory, name) => resultOf(memory, variablesOf(memory)[name] ? "OK" : "NotFound", name),
  Create: (memory, name, value) =>
    variablesOf(memory)[name] ? resultOf(memory, "AlreadyExists", name) : set(memory, name, value),
  Update: (memory, { Name, ETag }, value) => {
    const variable = variablesOf(memory)[Name];
    if (!variable) return resultOf(memory, "NotFound", Name);
    return ETag === "" || ETag === variable.ETag
      ? set(memory, Name, value)
      : resultOf(memory, "PreconditionFailed", Name);
  },
  Delete: (memory, name) => {
    const code = codeOf(variablesOf(memory)[name] ? "OK" : "NotFound");
    variablesOf(memory)[name] = undefined;
    return code;
  },
};

const methods: Record<string, Callback> = {};
for (const [name, perform] of pairs(OPERATIONS)) {
  const performAll = (memory: Instance, given: Collection): object => {
    const results: Fields = {};
    for (const [key, item] of pairs(itemsOf(given))) {
      if (typeof key === "number") results[item] = perform(memory, item);
      else results[typeof key === "string" ? key : (key as Fields).Name] = perform(memory, key, item);
    }
    return new Collection("Dictionary", memory.space, results).proxy;
  };
  Object.assign(
    methods,
    bothForms(`${name}Variable`, later(perform)),
    bothForms(`Batch${name}Variable`, later(performAll)),
  );
}

/** Rooms share memory within one world instance, and world instances within the whole world. */
for (const scope of ["Room", "WorldInstance"]) {
  const keyOf = ({ space }: Instance, name: string): string =>
    `shared/${scope === "Room" ? space.world.room.home.instanceId : ""}/${name}`;
  const erase = (service: Instance, name: string): object => {
    service.space.world.store.memory[keyOf(service, name)] = undefined;
    return codeOf("OK");
  };
  emulate(`${scope}SharedMemory`, { methods });
  emulate(`${scope}Service`, {
    methods: {
      GetSharedMemory: (service: Instance, Name): Results =>
        $multi(codeOf("OK"), objectOf(service.space, `${scope}SharedMemory`, { Name }, keyOf(service, Name))),
      ...bothForms("DeleteSharedMemory", later(erase)),
    },
  });
}

emulate("SharedVariableKeyInfo", {
  fields: ["Name", "ETag"],
  construct: (Name = "", ETag = "") => newValue("SharedVariableKeyInfo", { Name, ETag }),
});
