/** AttackComponent and HitComponent, on which the scripts of Maker's stock player and monsters are built. */
import type { Callback, Fields } from "../core/lua";
import { type Box, boxAt, boxOf, overlaps } from "../entities/colliders";
import type { Component } from "../entities/entity";
import { emulate } from "../objects/emulation";
import { raise } from "../objects/events";
import { isEnabled } from "../scripting/lifecycle";
import { groupOf } from "../values/collision-groups";
import { Collection } from "../values/collections";
import { vector2 } from "../values/vectors";
import { boxOfShape } from "./collision-service";

/** Goes through the proxy, so that a script's override is the one that answers. */
function ask({ proxy }: Component, method: string, ...args: unknown[]): unknown {
  return (proxy[method] as Callback)(proxy, ...args);
}

function bodiesIn({ entity, space }: Component, box: Box, group: Fields | undefined): Component[] {
  const found: Component[] = [];
  entity.map()?.walk((other) => {
    const body = other.component("HitComponent");
    if (!body || other === entity || !isEnabled(body)) return;
    if (group && groupOf(space, group).id !== groupOf(space, body.values.CollisionGroup).id) return;
    if (overlaps(box, boxOf(body))) found.push(body);
  });
  return found;
}

function strike(attack: Component, box: Box, info: string, group: Fields | undefined): object[] {
  const attacker = attack.entity.proxy;
  const struck: object[] = [];
  for (const body of bodiesIn(attack, box, group)) {
    const defender = body.entity.proxy;
    if (!isEnabled(body) || !ask(attack, "IsAttackTarget", defender, info) || !ask(body, "IsHitTarget", info))
      continue;
    const isCritical = ask(attack, "CalcCritical", attacker, defender, info) === true;
    const rate = isCritical ? (ask(attack, "GetCriticalDamageRate") as number) : 1;
    const damage = math.floor((ask(attack, "CalcDamage", attacker, defender, info) as number) * rate);
    body.inner = box;
    ask(attack, "OnAttack", defender);
    ask(body, "OnHit", attacker, damage, isCritical, info, ask(attack, "GetDisplayHitCount", info));
    struck.push(body.proxy);
  }
  return struck;
}

emulate("AttackComponent", {
  raises: ["AttackEvent"],
  // The stock scripts give nil for `attackInfo`.
  mayBeNil: ["attackInfo"],
  methods: {
    Attack: (attack: Component, first, second, third, fourth) =>
      rawget(first, "proxy")
        ? strike(attack, boxOfShape(first), second, third)
        : strike(attack, boxOf(attack, boxAt(second, first.x, first.y)), third, fourth),
    AttackFast: (attack, shape, info, group) => void strike(attack, boxOfShape(shape), info, group),
    AttackFrom: (attack, size, position, info, group) =>
      strike(attack, boxAt(position, size.x, size.y), info, group),
    IsAttackTarget: () => true,
    CalcCritical: () => false,
    CalcDamage: () => 1,
    GetCriticalDamageRate: () => 2,
    GetDisplayHitCount: () => 1,
    OnAttack: ({ entity }: Component, defender) =>
      raise(entity, "AttackEvent", { DefenderEntity: defender.proxy }),
  },
});

/** Equal parts, with what is left over in the first. */
function split(damage: number, count: number): number[] {
  const parts = [damage - Math.floor(damage / count) * (count - 1)];
  while (parts.length < count) parts.push(Math.floor(damage / count));
  return parts;
}

emulate("HitComponent", {
  raises: ["HitEvent"],
  mayBeNil: ["attackInfo"],
  methods: {
    IsHitTarget: () => true,
    OnHit: (body: Component, attacker, damage: number, isCritical, info, count: number) => {
      const { x, y } = (body.inner as Box | undefined) ?? boxOf(body);
      raise(body.entity, "HitEvent", {
        AttackCenter: vector2(x, y),
        AttackerEntity: attacker.proxy,
        Damages: new Collection("List", body.space, split(damage, math.max(1, count))).proxy,
        Extra: info,
        IsCritical: isCritical,
        TotalDamage: damage,
      });
    },
  },
});
