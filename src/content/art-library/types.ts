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
