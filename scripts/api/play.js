import "../typescript.js";

export const { playWorld } = await import("./play-world.ts");
