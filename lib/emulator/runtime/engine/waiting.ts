/** What the services that answer later have in common. */
import type { Callback, Packed, Results } from "../core/lua";
import type { Instance } from "../objects/instance";
import type { Space } from "../space";
import type { Outcome, Request } from "../storage/store";

/** Begins some work, and calls `answer` with its results in a later frame. */
export type Starter = (receiver: never, args: never, answer: Callback) => void;

export function ask(space: Space, request: Request, answer: (outcome: Outcome) => void): void {
  space.world.store.send(request, (outcome) => space.after(0, () => answer(outcome)));
}

export function askAndWait(space: Space, request: Request): Outcome {
  return space.tasks.suspend((wake) => ask(space, request, wake))[0] as Outcome;
}

/** Work that is done, and answered, after the time of a round trip. */
export function later(work: (receiver: never, ...args: never[]) => Results | unknown): Starter {
  return (receiver: Instance, args: Packed, answer) => {
    const { space } = receiver;
    const perform = work as (receiver: Instance, ...args: unknown[]) => Results;
    space.after(space.world.store.settings.delay, () =>
      answer(...perform(receiver, ...table.unpack(args, 1, args.n))),
    );
  };
}

/**
 * The `AndWait` and `Async` forms of an operation. `forCallback` turns the arguments and the results into what the
 * callback gets, which is the results alone by default.
 */
export function bothForms(
  name: string,
  start: Starter,
  forCallback: (args: Packed, ...results: never[]) => Results = (_args, ...results) => $multi(...results),
): Record<string, Callback> {
  const begin = start as (receiver: Instance, args: Packed, answer: Callback) => void;
  return {
    [`${name}AndWait`]: (receiver: Instance, ...args: unknown[]) =>
      receiver.space.tasks.suspend((wake) => begin(receiver, table.pack(...args) as Packed, wake)),
    [`${name}Async`]: (receiver: Instance, ...rest: unknown[]) => {
      const args = table.pack(...rest) as Packed;
      const callback = args[args.n - 1] as Callback | undefined;
      args[--args.n] = undefined;
      begin(receiver, args, (...results: never[]) => {
        if (callback) receiver.space.tasks.run(callback, ...forCallback(args, ...results));
      });
    },
  };
}
