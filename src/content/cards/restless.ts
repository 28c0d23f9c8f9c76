import type { CardDef } from "../combat/types";

const OLD_FRIEND = {
  art: "hourglass",
  type: "skill",
  rarity: "special",
  target: "none",
  exhaust: true,
} as const;

/** Beating your Restless legion yields the one for its strongest minion. */
export const RESTLESS_CARDS: Record<string, CardDef> = {
  oldWarrior: {
    ...OLD_FRIEND,
    name: { ko: "돌아온 워리어", en: "Old Warrior" },
    cost: 0,
    effects: [{ kind: "raise", id: "skeletonWarrior", amount: 2 }],
    upgrade: { amounts: [3] },
  },
  oldZombie: {
    ...OLD_FRIEND,
    name: { ko: "돌아온 좀비", en: "Old Zombie" },
    cost: 0,
    effects: [{ kind: "raise", id: "zombie", amount: 2 }],
    upgrade: { amounts: [3] },
  },
  oldArcher: {
    ...OLD_FRIEND,
    name: { ko: "돌아온 아처", en: "Old Archer" },
    cost: 0,
    effects: [{ kind: "raise", id: "skeletonArcher", amount: 2 }],
    upgrade: { amounts: [3] },
  },
  oldKnight: {
    ...OLD_FRIEND,
    name: { ko: "돌아온 기사", en: "Old Knight" },
    cost: 1,
    effects: [{ kind: "raise", id: "graveKnight", amount: 1 }],
    upgrade: { cost: 0 },
  },
  oldWraith: {
    ...OLD_FRIEND,
    name: { ko: "돌아온 레이스", en: "Old Wraith" },
    cost: 1,
    effects: [{ kind: "raise", id: "wraith", amount: 1 }],
    upgrade: { cost: 0 },
  },
  oldGolem: {
    ...OLD_FRIEND,
    name: { ko: "돌아온 골렘", en: "Old Golem" },
    cost: 1,
    corpses: 1,
    effects: [{ kind: "raise", id: "boneGolem", amount: 1 }],
    upgrade: { cost: 0 },
  },
  oldCaptain: {
    ...OLD_FRIEND,
    name: { ko: "돌아온 대장", en: "Old Captain" },
    cost: 2,
    corpses: 3,
    effects: [{ kind: "raise", id: "deathKnight", amount: 1 }],
    upgrade: { corpses: 2 },
  },
  oldDragon: {
    ...OLD_FRIEND,
    name: { ko: "돌아온 드래곤", en: "Old Dragon" },
    cost: 2,
    corpses: 4,
    effects: [{ kind: "raise", id: "boneDragon", amount: 1 }],
    upgrade: { corpses: 3 },
  },
  oldLich: {
    ...OLD_FRIEND,
    name: { ko: "돌아온 리치", en: "Old Lich" },
    cost: 2,
    corpses: 3,
    effects: [{ kind: "raise", id: "lich", amount: 1 }],
    upgrade: { corpses: 2 },
  },
};
