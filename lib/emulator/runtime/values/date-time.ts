import { type Callback, type Fields, fail } from "../core/lua";
import { emulate } from "../objects/emulation";
import { describe, isA } from "../objects/object-type";
import { runningSpace } from "../scripting/tasks";
import type { Space } from "../space";
import { elapsedOf, formatDate, parseDate, parseExactly, partsOf, weekdayOf } from "./calendar";
import { requireEnumMember } from "./enums";
import { addOrder, type Timed, timeSpan } from "./time-span";
import { newValue } from "./value-type";

const UNIX_EPOCH_SECONDS = 62_135_596_800;
const LAST_ELAPSED = 315_537_897_599_999;

function dateTime(Elapsed: number): Timed {
  if (Elapsed < 0 || Elapsed > LAST_ELAPSED) fail("A DateTime runs from the year 1 to the year 9999.");
  return newValue("DateTime", { Elapsed });
}

export function dateFromEpoch(seconds: number): Timed {
  return dateTime(math.floor((seconds + UNIX_EPOCH_SECONDS) * 1000));
}

export function utcNow({ world }: Space): Timed {
  return dateFromEpoch(world.store.epochSeconds());
}

/** Every client here is on UTC. */
export function localTime({ Elapsed }: Timed): Timed {
  return newValue("DateTime", { Elapsed, "is local": true });
}

function construct(
  first: number | string,
  Month?: number,
  Day = 1,
  Hour = 0,
  Minute = 0,
  Second = 0,
  Millisecond = 0,
): Timed {
  if (typeof first === "number")
    return dateTime(
      Month === undefined ? first : elapsedOf({ Year: first, Month, Day, Hour, Minute, Second, Millisecond }),
    );
  const now = utcNow(runningSpace()).Elapsed;
  return dateTime(
    Month === undefined ? parseDate(first, now) : parseExactly(first, Month as unknown as string, now),
  );
}

const getters: Record<string, Callback> = {
  DayOfWeek: ({ Elapsed }: Timed) => requireEnumMember("DayOfWeekType", weekdayOf(Elapsed)),
};
const setters: Record<string, Callback> = {};
for (const [key] of pairs(partsOf(0))) {
  getters[key] = ({ Elapsed }: Timed) => partsOf(Elapsed)[key];
  setters[key] = (date: Timed, value) =>
    (date.Elapsed = elapsedOf({ ...partsOf(date.Elapsed), [key]: value }));
}

emulate("DateTime", {
  fields: ["Elapsed"],
  construct,
  getters,
  setters,
  staticGetters: {
    UtcNow: utcNow,
    MinValue: () => dateTime(0),
    MaxValue: () => dateTime(LAST_ELAPSED - 999),
  },
  methods: {
    IsLocalTime: (date: Fields) => rawget(date, "is local") === true,
    ToFormattedString: ({ Elapsed }: Timed, format, culture = "") => {
      if (culture !== "") {
        const space = runningSpace();
        space.world.journal.warnOnce(
          space,
          "The emulator writes every culture's dates as the invariant one's.",
        );
      }
      return formatDate(Elapsed, format);
    },
  },
});

function shifted(date: Timed, span: Timed, sign: number): Timed {
  if (!isA(date, "DateTime") || !isA(span, "TimeSpan"))
    fail(`${describe(span)} cannot be added to or taken from ${describe(date)}.`);
  return dateTime(date.Elapsed + sign * span.Elapsed);
}

Object.assign(addOrder("DateTime"), {
  __tostring: ({ Elapsed }: Timed) => formatDate(Elapsed, "G"),
  __add: (date: Timed, span: Timed) => shifted(date, span, 1),
  __sub: (date: Timed, other: Timed) =>
    isA(date, "DateTime") && isA(other, "DateTime")
      ? timeSpan(date.Elapsed - other.Elapsed)
      : shifted(date, other, -1),
});
