import { invoke } from "./class";
import { CHARACTER, listCharacters } from "./characters";
import { dense } from "./holes";
import { isManaged, type Fields } from "./value";

/** Gives `true` and the next value, or nothing at the end: the form that Lua's `for` takes. */
export type Step = () => LuaMultiReturn<[true | undefined, unknown]>;

const ITERATOR = "@@iterator";

/** What `keys()`, `values()` and `entries()` return. */
export class StepIterator {
  constructor(readonly __step: Step) {}

  next(): { done: boolean; value: unknown } {
    const [isMore, value] = this.__step();
    return { done: isMore !== true, value };
  }

  [Symbol.iterator](): StepIterator {
    return this;
  }
}

function characterSteps(text: string): Step {
  const nextCharacter = string.gmatch(text, CHARACTER) as unknown as () => string | undefined;
  return () => {
    const character = nextCharacter();
    return $multi(character === undefined ? undefined : true, character);
  };
}

export function indexSteps(array: unknown[], pick: (index: number) => unknown): Step {
  let index = -1;
  return () => {
    index++;
    if (index >= array.length) return $multi(undefined, undefined);
    return $multi(true, pick(index));
  };
}

export function steps(source: unknown): Step {
  if (typeof source === "string") return characterSteps(source);
  if (!isIterable(source as Fields))
    return indexSteps(source as unknown[], (index) => (source as unknown[])[index]);
  const iterator = invoke(source as Fields, ITERATOR, undefined, undefined, undefined, undefined) as Fields;
  if (isManaged(iterator) && iterator.__step !== undefined) return iterator.__step as Step;
  return () => {
    const result = invoke(iterator, "next", undefined, undefined, undefined, undefined) as Fields;
    return $multi(result.done === true ? undefined : true, result.value);
  };
}

export function iteratorOf(source: unknown): StepIterator {
  return new StepIterator(steps(source));
}

/** Whether the object brings its own iterator. */
export function isIterable(object: Fields): boolean {
  return object[ITERATOR] !== undefined;
}

/** The values of any iterable, or the first `most` of them. An array is returned as it is. */
export function toArray(source: unknown, most = Infinity): unknown[] {
  if (typeof source === "string") return listCharacters(source);
  if (!isIterable(source as Fields)) return source as unknown[];
  const array: unknown[] = [];
  const step = steps(source);
  for (let count = 0; count < most; count++) {
    const [isMore, value] = step();
    if (isMore !== true) break;
    array[count] = most === Infinity ? dense(value) : value;
  }
  return array;
}

export function append(array: unknown[], values: unknown[]): unknown[] {
  return table.move(values, 1, values.length, array.length + 1, array);
}
