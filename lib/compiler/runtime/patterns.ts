import { steps } from "./iteration";
import { dense } from "./holes";

/** Gives the values of an iterable one at a time, and undefined from its end on. With `true` it gives all the rest. */
export function readerOf(source: unknown): (wantsRest: boolean) => unknown {
  const step = steps(source);
  let isOpen = true;
  const take = (): unknown => {
    if (!isOpen) return undefined;
    const [isMore, value] = step();
    isOpen = isMore === true;
    return isOpen ? value : undefined;
  };
  return (wantsRest) => {
    if (!wantsRest) return take();
    const rest: unknown[] = [];
    for (let value = take(); isOpen; value = take()) rest.push(dense(value));
    return rest;
  };
}
