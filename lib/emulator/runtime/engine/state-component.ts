import type { Callback } from "../core/lua";
import { metatableOf, sortedKeys } from "../core/lua";
import type { Component } from "../entities/entity";
import { emulate } from "../objects/emulation";
import { raise } from "../objects/events";
import { warnOfInertCall } from "../objects/inert";
import { Instance } from "../objects/instance";
import { findDeclared, type ObjectType } from "../objects/object-type";
import { isEnabled, notify } from "../scripting/lifecycle";

interface Link {
  to: string;
  isReversed: boolean;
  check?: Callback;
}

interface State {
  script?: Instance;
  update?: Callback;
  links: Link[];
}

/** The states that other components bring with them. */
const BROUGHT: Record<string, string[]> = {
  StateComponent: ["IDLE", "DEAD"],
  PlayerControllerComponent: [
    "MOVE",
    "CLIMB",
    "LADDER",
    "CROUCH",
    "JUMP",
    "FALL",
    "ATTACK",
    "ATTACK_WAIT",
    "SIT",
  ],
  AIChaseComponent: ["MOVE"],
  AIWanderComponent: ["MOVE"],
  HitComponent: ["HIT"],
};

function statesOf(machine: Component): Record<string, State | undefined> {
  if (machine.inner) return machine.inner as Record<string, State>;
  const states: Record<string, State> = {};
  for (const typeName of sortedKeys(BROUGHT))
    if (machine.entity.component(typeName))
      for (const name of BROUGHT[typeName]) states[name] = { links: [] };
  if ((machine.saved.StateSetId ?? "") !== "") warnOfInertCall(machine, "StateComponent", "StateSetId");
  machine.inner = states;
  return states;
}

export function changeState(machine: Component, wanted: string): boolean {
  const [states, CurrentStateName] = [statesOf(machine), wanted.toUpperCase()];
  const PrevStateName: string = machine.values.CurrentStateName;
  if (!states[CurrentStateName]) return false;
  const [left, entered] = [states[PrevStateName]?.script, states[CurrentStateName].script];
  if (left) notify(left, "OnExit");
  machine.set("CurrentStateName", CurrentStateName);
  if (entered) notify(entered, "OnEnter");
  raise(machine.entity, "StateChangeEvent", { CurrentStateName, PrevStateName });
  if (CurrentStateName === "DEAD") raise(machine.entity, "DeadEvent");
  return true;
}

function addState(machine: Component, name: string, behaviour: unknown): boolean {
  const states = statesOf(machine);
  if (states[name.toUpperCase()]) return false;
  const state: State = { links: [] };
  if (typeof behaviour === "function") state.update = behaviour as Callback;
  else if (behaviour !== undefined) {
    state.script = new Instance(metatableOf<{ denotes: ObjectType }>(behaviour)!.denotes, machine.space);
    state.script.hold("ParentComponent", machine.proxy);
  }
  states[name.toUpperCase()] = state;
  return true;
}

function addCondition(
  machine: Component,
  from: string,
  to: string,
  third: unknown,
  fourth: unknown,
): boolean {
  const states = statesOf(machine);
  const state = states[from.toUpperCase()];
  if (!state || !states[to.toUpperCase()]) return false;
  const check = typeof third === "function" ? (third as Callback) : undefined;
  state.links.push({ to: to.toUpperCase(), check, isReversed: (check ? fourth : third) === true });
  return true;
}

function holds({ script }: State, { to, check, isReversed }: Link): boolean {
  const isMet = check
    ? check()
    : script &&
      findDeclared(script.engineType, "OnConditionCheck") &&
      script.values.OnConditionCheck(script.proxy, to);
  return (isMet === true) !== isReversed;
}

function update(machine: Component, state: State, delta: number): void {
  if (state.script) notify(state.script, "OnUpdate", delta);
  state.update?.(delta);
  const link = state.links.find((each) => holds(state, each));
  if (link) changeState(machine, link.to);
}

emulate("StateComponent", {
  raises: ["StateChangeEvent", "DeadEvent", "ReviveEvent"],
  frame: (machines: Component[], _space, delta) => {
    for (const machine of machines) {
      const state =
        machine.inner && isEnabled(machine) ? statesOf(machine)[machine.values.CurrentStateName] : undefined;
      if (state && (state.script || state.update || state.links.length > 0))
        machine.space.tasks.run(update, machine, state, delta);
    }
  },
  methods: {
    AddState: addState,
    AddCondition: addCondition,
    ChangeState: changeState,
    RemoveState: (machine: Component, name: string) =>
      void (statesOf(machine)[name.toUpperCase()] = undefined),
    RemoveCondition: (machine: Component, from: string, next: string) => {
      const state = statesOf(machine)[from.toUpperCase()];
      if (state) state.links = state.links.filter(({ to }) => to !== next.toUpperCase());
    },
  },
});
