/** One thing's look. Maker draws the RUID; the preview draws art/<id>.svg in its place. */
export interface Art {
  ruid: string;
  /** The picture's size in pixels; 100 pixels are one world unit. World sprites are scaled from it. */
  width: number;
  height: number;
}

export const ART = {
  // White shapes, made to be tinted.
  square: { ruid: "f8c7c91bc5054280a7fb0e6ddffa66e3", width: 100, height: 100 },
  circle: { ruid: "edb1da4314584887b45854f8c5eca0da", width: 100, height: 100 },
  ring: { ruid: "40efef4d569b45eb9fbcba10490a8288", width: 100, height: 100 },
  rounded: { ruid: "9eee37f21d974889947d021f08bcda62", width: 100, height: 100 },
  panel: { ruid: "2860136c06ab075439721c027de365af", width: 100, height: 100 },
  button: { ruid: "83b7e4bf01f5ba14abf3adaa68cb3ad3", width: 200, height: 88 },
  barFill: { ruid: "f0911af597259044aa624a11332c0595", width: 100, height: 24 },
  ringGauge: { ruid: "9ea42eec0b4c4a1b8ac8fe8d74ddefa0", width: 100, height: 100 },
  cardFace: { ruid: "cd0560c4fc7f3b14994b90a502f00a21", width: 180, height: 250 },

  heart: { ruid: "877df58d19a940f1812d7ebd9a25a9cc", width: 64, height: 64 },
  skull: { ruid: "f58d5990417d45978f021d08a84c3cb4", width: 64, height: 64 },
  sword: { ruid: "63c2ba4b29474e2389a2f36161f36a8e", width: 64, height: 64 },
  shield: { ruid: "fe58638ec6064d4088cc9c0ef570484e", width: 64, height: 64 },
  potion: { ruid: "1d302b29bdce4e0ebf1ec903e363550c", width: 64, height: 64 },
  gold: { ruid: "b60c3cbbf52c40709f2fd886d98fe2d9", width: 64, height: 64 },
  bag: { ruid: "f0aa7764ff5344848d59accafa2dbf6e", width: 64, height: 64 },

  necromancer: { ruid: "d4ffccd5bfb64413aab571dfd8722fe9", width: 128, height: 128 },
} satisfies Record<string, Art>;

export type ArtId = keyof typeof ART;
