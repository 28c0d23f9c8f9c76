import { type Callback, fail, unicode } from "../core/lua";
import { emulate } from "../objects/emulation";
import type { Instance } from "../objects/instance";
import { tolerate } from "../scripting/leniency";
import { stringToTable, tableToString } from "../text/table-text";
import { Collection, itemsOf } from "../values/collections";
import { localTime, utcNow } from "../values/date-time";

const INT32_MAX = 0x7fffffff;
const WHITE_SPACE = [" ", "\t", "\n", "\r"];
const FASTEST_TIME = 100;

function charactersOf(text: string): string[] {
  const characters: string[] = [];
  for (const [character] of string.gmatch(text, utf8.charpattern)) characters.push(character);
  return characters;
}

/** The bytes before a character, which count from 1. */
function offsetOf(text: string, position: number): number {
  const offset = position >= 1 ? unicode.offset(text, position) : undefined;
  return (offset ?? fail(`A text of ${unicode.len(text)} characters has no position ${position}.`)) - 1;
}

/** With no separator it splits at white space. Empty parts are kept. */
function split(_logic: Instance, text: string, separator: string, asOne: boolean): string[] {
  const [first, ...others] = separator === "" ? WHITE_SPACE : asOne ? [separator] : charactersOf(separator);
  return others.reduce((joined, other) => joined.split(other).join(first), text).split(first);
}

function trimmer(atStart: boolean, atEnd: boolean): Callback {
  return (_logic, text: string, unwanted: string) => {
    const [characters, dropped] = [
      charactersOf(text),
      unwanted === "" ? WHITE_SPACE : charactersOf(unwanted),
    ];
    while (atStart && dropped.includes(characters[0])) characters.shift();
    while (atEnd && dropped.includes(characters[characters.length - 1])) characters.pop();
    return characters.join("");
  };
}

emulate("UtilLogic", {
  unchecked: ["IsNilorEmptyString"],
  getters: {
    ElapsedSeconds: ({ space }: Instance) => space.now() - space.startedAt,
    ServerElapsedSeconds: ({ space }: Instance) => space.now() - space.world.server.startedAt,
  },
  methods: {
    NewGuid: ({ space }: Instance) => space.random.guid(),
    RandomDouble: ({ space }: Instance) => space.random.fraction(),
    RandomInteger: ({ space }: Instance) => space.random.between(0, INT32_MAX),
    RandomIntegerRange: ({ space }: Instance, least, most) => {
      if (least <= most) return space.random.between(least, most);
      const problem = `There is no integer from ${least} to ${most}.`;
      if (most < least - 1) fail(problem);
      tolerate("empty range", problem);
      return least;
    },
    SetClientTimeScale: ({ space }: Instance, scale) => {
      if (!(scale >= 0 && scale <= FASTEST_TIME))
        fail(`A time scale runs from 0 to ${FASTEST_TIME}, not ${scale}.`);
      space.timeScale = scale;
    },
    GetLocalTimeFrom: (_logic, date) => localTime(date),
    GetUTCNow: ({ space }: Instance) => tostring(utcNow(space)),
    TableToString: (_logic, source) => tableToString(itemsOf(source)),
    StringToTable: (_logic, first, text) => {
      if (text === undefined) return stringToTable(first);
      Object.assign(first instanceof Collection ? first.proxy : first, stringToTable(text));
    },
    Split: split,
    SubString: (_logic, text: string, start, length) =>
      text.slice(offsetOf(text, start), length === 0 ? text.length : offsetOf(text, start + length)),
    Insert: (_logic, text: string, position, added) =>
      text.slice(0, offsetOf(text, position)) + added + text.slice(offsetOf(text, position)),
    Remove: (_logic, text: string, part: string) => text.replace(part, ""),
    Trim: trimmer(true, true),
    TrimStart: trimmer(true, false),
    TrimEnd: trimmer(false, true),
    Contains: (_logic, text: string, part: string) => text.includes(part),
    IsNilorEmptyString: (_logic, text) => text === undefined || text === "",
    Replace: (_logic, text: string, from: string, to: string) =>
      from === "" ? text : text.split(from).join(to),
  },
});
