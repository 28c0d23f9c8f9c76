/** What a creature does besides standing. */
export type Pose = "move" | "attack" | "hit" | "die";

/** A picture or a clip in Nexon's library, which every world may use. Each was chosen by its name, unseen. */
export interface LibraryPicture {
  /** For a creature, the clip in which it stands. */
  ruid: string;
  source: string;
  /** As the source spells it. */
  name: string;
  clips?: { move?: string; attack?: string; hit?: string; die?: string };
}

/** A tinted shape in a picture's box. Lengths are pixels, and `x` and `y` its centre, from the box's top left. */
export interface Shape {
  art: "square" | "circle" | "glow";
  x: number;
  y: number;
  width: number;
  height: number;
  color: string;
  alpha?: number;
  /** Counter-clockwise. */
  degrees?: number;
}

/**
 * How a picture meets its box. `contain` keeps its proportions and centres it, `stand` also sets it on the box's
 * floor, `cover` keeps them and overflows, and `fill` stretches.
 */
export type Fit = "contain" | "stand" | "cover" | "fill";

/** One picture. Ours is art/<id>.svg; until that is imported, Maker draws one from Nexon's library. */
export interface Art {
  ruid: string;
  /** The box, in pixels. Whatever the RUID holds is measured at run time and fitted into it. */
  width: number;
  height: number;
  /** Default: contain. */
  fit?: Fit;
  /** Makes do with the library. It holds only while the row has this `ruid`, so an import or an override ends it. */
  makeshift?: { ruid: string; tint?: string; shapes?: Shape[]; box?: [width: number, height: number] };
}
