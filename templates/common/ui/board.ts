import { button, group, text } from "gravehand/layout";

/** The plate of Maker's own attack button. */
const PLATE = "cd0560c4fc7f3b14994b90a502f00a21";

export const BOARD = group("MyBoard", { order: 5, show: true }, [
  text("Score", { anchor: "top", at: [0, -60], size: [600, 60], fontSize: 36, outline: "#000000" }),
  button("Play", {
    anchor: "top",
    at: [0, -150],
    size: [260, 90],
    ruid: PLATE,
    color: "#332d4a",
    label: { text: "Play", fontSize: 36 },
  }),
]);
