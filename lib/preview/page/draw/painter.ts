import { autoDetectRenderer, type Container, type Renderer } from "pixi.js";
import type { Screen } from "../../../emulator/runtime/scene/format";

const BACKGROUND = "#15131c";

/** Draws on a canvas with as many pixels as the browser shows of it. Without WebGL, Pixi falls back to a 2D canvas. */
export class Painter {
  private renderer?: Renderer;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly screen: Screen,
  ) {}

  async paint(root: Container): Promise<void> {
    const { canvas } = this;
    const { width, height } = this.screen;
    const resolution = Math.max(canvas.clientWidth * devicePixelRatio, 1) / width;
    this.renderer ??= await autoDetectRenderer({
      preference: ["webgl", "canvas"],
      canvas,
      width,
      height,
      resolution,
      background: BACKGROUND,
      antialias: true,
      eventFeatures: { move: false, globalMove: false, click: false, wheel: false },
    });
    if (this.renderer.resolution !== resolution) this.renderer.resize(width, height, resolution);
    // A 2D canvas shrinks pictures coarsely unless told otherwise. With WebGL there is no such context.
    const context = canvas.getContext("2d");
    if (context) context.imageSmoothingQuality = "medium";
    this.renderer.render(root);
  }
}
