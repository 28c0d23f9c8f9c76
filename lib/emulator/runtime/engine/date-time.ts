import { notEmulated } from "../core/lua";
import { emulate } from "../objects/emulation";
import type { Space } from "../space";
import { newValue } from "../values/value-type";

/** `Elapsed` counts milliseconds from the year 1. */
const UNIX_EPOCH_SECONDS = 62_135_596_800;

function fromElapsed(elapsed: number): object {
  const date = os.date(
    "!*t",
    math.floor(elapsed / 1000) - UNIX_EPOCH_SECONDS,
  ) as unknown as LuaDateInfoResult;
  return newValue("DateTime", {
    Elapsed: elapsed,
    Year: date.year,
    Month: date.month,
    Day: date.day,
    Hour: date.hour,
    Minute: date.min,
    Second: date.sec,
    Millisecond: elapsed % 1000,
  });
}

emulate("DateTime", {
  fields: ["Elapsed", "Year", "Month", "Day", "Hour", "Minute", "Second", "Millisecond"],
  construct: (elapsed, more) =>
    typeof elapsed === "number" && more === undefined
      ? fromElapsed(elapsed)
      : notEmulated("DateTime from a date or a text"),
  staticGetters: {
    UtcNow: ({ world }: Space) =>
      fromElapsed(math.floor((world.store.epochSeconds() + UNIX_EPOCH_SECONDS) * 1000)),
  },
});
