import { type Callback, type Fields, fail } from "../core/lua";
import { emulate } from "../objects/emulation";
import { describe, isA } from "../objects/object-type";
import { fractionText, MILLISECONDS, padded, rewriteFormat } from "./calendar";
import { newValue, valueMetatable } from "./value-type";

/** A DateTime or a TimeSpan, in milliseconds. */
export interface Timed {
  Elapsed: number;
}

type Unit = keyof typeof MILLISECONDS;

declare const quotient: LuaFloorDivision<number, number, number>;

const LONGEST = 922_337_203_685_477;
const WRAPS_AT = { Day: LONGEST, Hour: 24, Minute: 60, Second: 60, Millisecond: 1000 };
const LETTERS: Record<string, Unit | undefined> = { d: "Day", h: "Hour", m: "Minute", s: "Second" };

export function timeSpan(Elapsed: number): Timed {
  if (math.abs(Elapsed) > LONGEST) fail("That is longer than a TimeSpan can be.");
  return newValue("TimeSpan", { Elapsed });
}

/** With the sign of the whole. */
function partOf({ Elapsed }: Timed, unit: Unit): number {
  return (Elapsed < 0 ? -1 : 1) * (quotient(math.abs(Elapsed), MILLISECONDS[unit]) % WRAPS_AT[unit]);
}

function fromParts(days: number, hours: number, minutes: number, seconds: number, milliseconds = 0): number {
  return (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000 + milliseconds;
}

/** `[-]d` or `[-][d.]hh:mm[:ss[.ff]]`. */
function parse(text: string): number {
  const [sign, body] = string.match(text, "^%s*(%-?)(.-)%s*$");
  const isDaysOnly = string.find(body, "^%d+$")[0] !== undefined;
  const whole = isDaysOnly ? `${body}.0:0` : string.find(body, "^%d+%.")[0] ? body : `0.${body}`;
  const [days, hours, minutes, seconds, fraction] = string.match(
    whole,
    "^(%d+)%.(%d+):(%d+):?(%d*)%.?(%d*)$",
  );
  if (days === undefined) fail(`"${text}" is not a span of time.`);
  const parts = [days, hours, minutes, seconds, `${fraction}000`.slice(0, 3)].map(
    (part) => tonumber(part) ?? 0,
  );
  return (sign === "-" ? -1 : 1) * fromParts(parts[0], parts[1], parts[2], parts[3], parts[4]);
}

function construct(
  first: number | string,
  second?: number,
  third = 0,
  fourth?: number,
  fifth?: number,
): Timed {
  if (typeof first === "string") return timeSpan(parse(first));
  if (second === undefined) return timeSpan(first);
  return timeSpan(
    fourth === undefined
      ? fromParts(0, first, second, third)
      : fromParts(first, second, third, fourth, fifth),
  );
}

function standardFormat(span: Timed, format: string): string | undefined {
  const [hasDays, hasFraction] = [partOf(span, "Day") !== 0, partOf(span, "Millisecond") !== 0];
  if (format === "c" || format === "")
    return `${hasDays ? "d'.'" : ""}hh':'mm':'ss${hasFraction ? "'.'fff" : ""}`;
  if (format === "g") return `${hasDays ? "d':'" : ""}h':'mm':'ss${hasFraction ? "'.'FFF" : ""}`;
  if (format === "G") return "d':'hh':'mm':'ss'.'fff";
}

function formatSpan(span: Timed, format: string): string {
  const standard = standardFormat(span, format);
  const text = rewriteFormat(standard ?? format, (letter, count) => {
    const unit = LETTERS[letter];
    const value = math.abs(partOf(span, unit ?? "Millisecond"));
    return unit ? padded(value, count) : fractionText(letter, count, value);
  });
  return standard !== undefined && span.Elapsed < 0 ? `-${text}` : text;
}

const getters: Record<string, Callback> = {};
const setters: Record<string, Callback> = {};
const statics: Record<string, Callback> = {};
for (const [unit, size] of pairs(MILLISECONDS)) {
  getters[`${unit}s`] = (span) => partOf(span, unit);
  setters[`${unit}s`] = (span: Timed, value) => (span.Elapsed += (value - partOf(span, unit)) * size);
  getters[`Total${unit}s`] = ({ Elapsed }: Timed) => (size === 1 ? Elapsed : Elapsed / size);
  statics[`From${unit}s`] = (value) => timeSpan(math.floor(value * size + 0.5));
}

emulate("TimeSpan", {
  fields: ["Elapsed"],
  construct,
  getters,
  setters,
  statics,
  staticGetters: {
    Zero: () => timeSpan(0),
    MinValue: () => timeSpan(-LONGEST),
    MaxValue: () => timeSpan(LONGEST),
  },
  methods: {
    Duration: ({ Elapsed }: Timed) => timeSpan(math.abs(Elapsed)),
    Negate: ({ Elapsed }: Timed) => timeSpan(-Elapsed),
    ToFormattedString: formatSpan,
  },
});

function between(typeName: string, apply: (left: number, right: number) => unknown): Callback {
  return (left: Timed, right: Timed) =>
    isA(left, typeName) && isA(right, typeName)
      ? apply(left.Elapsed, right.Elapsed)
      : fail(`${describe(left)} cannot be combined or compared with ${describe(right)}.`);
}

/** Gives the type's metatable. */
export function addOrder(typeName: string): Fields {
  const order = { __lt: between(typeName, (a, b) => a < b), __le: between(typeName, (a, b) => a <= b) };
  return Object.assign(valueMetatable(typeName), order);
}

Object.assign(addOrder("TimeSpan"), {
  __tostring: (span: Timed) => formatSpan(span, "c"),
  __add: between("TimeSpan", (a, b) => timeSpan(a + b)),
  __sub: between("TimeSpan", (a, b) => timeSpan(a - b)),
  __unm: ({ Elapsed }: Timed) => timeSpan(-Elapsed),
});
