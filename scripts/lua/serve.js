import "../typescript.js";

await import("./serve-images.ts");
