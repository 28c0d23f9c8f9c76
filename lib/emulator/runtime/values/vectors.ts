import { type Callback, clamp, type Fields, fail, single, truncate } from "../core/lua";
import { emulate, type Emulation } from "../objects/emulation";
import { describe, typeOf } from "../objects/object-type";
import { copyValue, newValue, valueMetatable } from "./value-type";

export interface Vector2 {
  x: number;
  y: number;
}

export interface Vector3 extends Vector2 {
  z: number;
}

type Arithmetic = (left: number, right: number) => number;

const FIELDS: Record<string, string[]> = {
  Vector2: ["x", "y"],
  Vector3: ["x", "y", "z"],
  Vector4: ["x", "y", "z", "w"],
};

const DIRECTIONS: Record<string, number[]> = {
  zero: [0, 0, 0, 0],
  one: [1, 1, 1, 1],
  left: [-1, 0, 0],
  right: [1, 0, 0],
  up: [0, 1, 0],
  down: [0, -1, 0],
  forward: [0, 0, 1],
  back: [0, 0, -1],
};

/** Applies arithmetic field by field. Either side may be a plain number. */
export function combine(left: Fields | number, right: Fields | number, apply: Arithmetic): Fields {
  const valueType = (typeOf(left) ?? typeOf(right))!;
  const partOf = (operand: Fields | number, field: string): number => {
    if (typeof operand === "number") return operand;
    if (typeOf(operand) === valueType) return operand[field];
    fail(`A ${valueType.name} cannot be combined with ${describe(operand)}.`);
  };
  const result: Fields = {};
  for (const field of valueType.fields!)
    result[field] = single(apply(partOf(left, field), partOf(right, field)));
  return newValue(valueType.name, result);
}

function sameKind(apply: Arithmetic): Callback {
  return (left, right) =>
    typeOf(left) === typeOf(right)
      ? combine(left, right, apply)
      : fail(`${describe(right)} cannot be added to or taken from ${describe(left)}.`);
}

export function addOperators(typeName: string): Fields {
  const metatable = valueMetatable(typeName);
  metatable.__add = sameKind((a, b) => a + b);
  metatable.__sub = sameKind((a, b) => a - b);
  metatable.__mul = (left: Fields, right: Fields) => combine(left, right, (a, b) => a * b);
  metatable.__div = (left: Fields, right: Fields) => combine(left, right, (a, b) => a / b);
  metatable.__unm = (value: Fields) => combine(value, -1, (a, b) => a * b);
  return metatable;
}

export const LERP_METHODS: Record<string, Callback> = {
  Clone: copyValue,
  Lerp: (from, to, t) => combine(from, to, (a, b) => a + (b - a) * clamp(t, 0, 1)),
  LerpUnclamped: (from, to, t) => combine(from, to, (a, b) => a + (b - a) * t),
};

function dot(left: Fields, right: Fields): number {
  return typeOf(left)!.fields!.reduce((sum, field) => sum + left[field] * right[field], 0);
}

function magnitude(vector: Fields): number {
  return math.sqrt(dot(vector, vector));
}

function angle(from: Fields, to: Fields): number {
  const lengths = magnitude(from) * magnitude(to);
  return lengths === 0 ? 0 : math.deg(math.acos(clamp(dot(from, to) / lengths, -1, 1)));
}

const VECTOR_METHODS: Record<string, Callback> = {
  ...LERP_METHODS,
  Angle: (from, to) => single(angle(from, to)),
  Distance: (from, to) => single(magnitude(combine(from, to, (a, b) => a - b))),
  Dot: (left, right) => single(dot(left, right)),
  Magnitude: (vector) => single(magnitude(vector)),
  SqrMagnitude: (vector) => single(dot(vector, vector)),
  Normalize: (vector) =>
    combine(vector, magnitude(vector), (part, length) => (length > 1e-5 ? part / length : 0)),
};

/** Builds a value of 32-bit floats from its fields in order. */
export function floatsOf(typeName: string, fields: string[], parts: number[]): Fields {
  const value: Fields = {};
  fields.forEach((field, index) => (value[field] = single(parts[index])));
  return newValue(typeName, value);
}

function vectorEmulation(
  typeName: string,
  methods: Record<string, Callback>,
  fastPaths?: Emulation["fastPaths"],
): Emulation {
  const fields = FIELDS[typeName];
  const staticGetters: Record<string, Callback> = {};
  for (const [name, parts] of pairs(DIRECTIONS))
    staticGetters[name] = () => floatsOf(typeName, fields, parts);
  const construct = (...parts: number[]): Fields => floatsOf(typeName, fields, parts);
  return { fields, construct, fastPaths, staticGetters, methods: { ...VECTOR_METHODS, ...methods } };
}

export function refuseExtra(typeName: string, most: number): never {
  fail(`${typeName} takes ${most} numbers, but got more.`);
}

export function vector2(x: number, y: number): Vector2 {
  return setmetatable({ x: single(x), y: single(y) }, VECTOR2);
}

export function vector3(x: number, y: number, z: number): Vector3 {
  return setmetatable({ x: single(x), y: single(y), z: single(z) }, VECTOR3);
}

emulate(
  "Vector2",
  vectorEmulation(
    "Vector2",
    {
      Perpendicular: ({ x, y }) => vector2(-y, x),
      SignedAngle: (from, to) => single(angle(from, to) * (from.x * to.y < from.y * to.x ? -1 : 1)),
      ToVector3: ({ x, y }) => vector3(x, y, 0),
    },
    {
      call: (_type, x, y, extra) => (extra === undefined ? vector2(x, y) : refuseExtra("Vector2", 2)),
      overwrite: (target, source) => {
        target.x = single(source.x);
        target.y = single(source.y);
      },
    },
  ),
);
emulate(
  "Vector3",
  vectorEmulation(
    "Vector3",
    {
      Cross: (a, b) => vector3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x),
      ToVector2: ({ x, y }) => vector2(x, y),
    },
    {
      call: (_type, x, y, z, extra) => (extra === undefined ? vector3(x, y, z) : refuseExtra("Vector3", 3)),
      overwrite: (target, source) => {
        target.x = single(source.x);
        target.y = single(source.y);
        target.z = single(source.z);
      },
    },
  ),
);
emulate("Vector4", vectorEmulation("Vector4", {}));
emulate("Vector2Int", {
  fields: FIELDS.Vector2,
  construct: (x, y) => newValue("Vector2Int", { x: truncate(x), y: truncate(y) }),
  methods: { Clone: copyValue, ToVector2: ({ x, y }) => vector2(x, y) },
});

const VECTOR2 = addOperators("Vector2");
const VECTOR3 = addOperators("Vector3");
addOperators("Vector4");

// They stand in for vectors everywhere, so here they are the same values.
emulate("FastVector2", { create: (_space, x, y) => (y === undefined ? vector2(x.x, x.y) : vector2(x, y)) });
emulate("FastVector3", {
  create: (_space, x, y, z) => (y === undefined ? vector3(x.x, x.y, x.z) : vector3(x, y, z)),
});
