import { CanvasSource, Texture } from "pixi.js";
import type { Picture, PictureTable } from "../../manifest";

export interface Artwork extends Omit<Picture, "svg"> {
  texture: Texture;
}

/** Small pictures are rasterised this large, so that they stay sharp when a screen enlarges them. */
const SHARP_SIZE = 384;
const BOX_SIZE = 100;
const BOX_BORDER = 3;
export const UNKNOWN = "unknown";

function rasterise(
  width: number,
  height: number,
  paint: (context: CanvasRenderingContext2D) => void,
): Texture {
  const resolution = Math.ceil(SHARP_SIZE / Math.max(width, height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(width * resolution);
  canvas.height = Math.ceil(height * resolution);
  const context = canvas.getContext("2d")!;
  context.scale(resolution, resolution);
  paint(context);
  return new Texture({
    source: new CanvasSource({ resource: canvas, resolution, autoGenerateMipmaps: true }),
  });
}

function plainBox(name: string, face: string, edge = face): Artwork {
  const texture = rasterise(BOX_SIZE, BOX_SIZE, (context) => {
    context.fillStyle = edge;
    context.fillRect(0, 0, BOX_SIZE, BOX_SIZE);
    context.fillStyle = face;
    context.fillRect(
      BOX_BORDER - 1,
      BOX_BORDER - 1,
      BOX_SIZE - 2 * BOX_BORDER + 2,
      BOX_SIZE - 2 * BOX_BORDER + 2,
    );
  });
  return { name, texture, width: BOX_SIZE, height: BOX_SIZE, border: BOX_BORDER };
}

/** The textures of a picture table. An empty RUID is a solid rectangle, and an unknown one a plain box. */
export class Gallery {
  private readonly images = new Map<string, HTMLImageElement>();
  private readonly artworks = new Map<string, Artwork>([["", plainBox("", "white")]]);
  /** Grey, so that both dark and light text can be read on it. */
  private readonly unknown = plainBox(UNKNOWN, "silver", "gray");

  constructor(private readonly pictures: PictureTable) {}

  /** Returns the names of the pictures that the browser cannot read; they stay unknown. */
  async decode(): Promise<string[]> {
    const broken: string[] = [];
    const decodings = Object.entries(this.pictures).map(async ([ruid, { name, svg }]) => {
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      await image.decode().then(
        () => this.images.set(ruid, image),
        () => broken.push(name),
      );
    });
    await Promise.all(decodings);
    return broken;
  }

  nameOf(ruid: string): string {
    return this.images.has(ruid) ? this.pictures[ruid].name : ruid;
  }

  /** Rasterises a picture on its first use. */
  get(ruid: string): Artwork {
    const ready = this.artworks.get(ruid);
    const image = this.images.get(ruid);
    if (ready || !image) return ready ?? this.unknown;
    const picture = this.pictures[ruid];
    const { width, height } = picture;
    const texture = rasterise(width, height, (context) => context.drawImage(image, 0, 0, width, height));
    const artwork = { ...picture, texture };
    this.artworks.set(ruid, artwork);
    return artwork;
  }
}
