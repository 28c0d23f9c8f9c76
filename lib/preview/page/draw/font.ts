import koreanRegular from "@fontsource/noto-sans-kr/files/noto-sans-kr-korean-500-normal.woff2";
import koreanBold from "@fontsource/noto-sans-kr/files/noto-sans-kr-korean-700-normal.woff2";
import latinRegular from "@fontsource/noto-sans-kr/files/noto-sans-kr-latin-500-normal.woff2";
import latinBold from "@fontsource/noto-sans-kr/files/noto-sans-kr-latin-700-normal.woff2";
import type { Measure } from "./text-layout";

export const FONT_FAMILIES = ["Preview Latin", "Preview Korean", "sans-serif"];
const REFERENCE_SIZE = 100;

/** A canvas does not wait for a font, so all four faces load before anything is measured. */
export async function loadFonts(): Promise<void> {
  const [latin, korean] = FONT_FAMILIES;
  const faces = [
    new FontFace(latin, `url(${latinRegular})`),
    new FontFace(latin, `url(${latinBold})`, { weight: "bold" }),
    new FontFace(korean, `url(${koreanRegular})`),
    new FontFace(korean, `url(${koreanBold})`, { weight: "bold" }),
  ];
  for (const face of await Promise.all(faces.map((each) => each.load()))) document.fonts.add(face);
}

const ruler = document.createElement("canvas").getContext("2d")!;
const referenceWidths = new Map<string, number>();

export const measureText: Measure = (text, fontSize, bold) => {
  const weight = bold ? "bold" : "normal";
  let width = referenceWidths.get(weight + text);
  if (width === undefined) {
    ruler.font = `${weight} ${REFERENCE_SIZE}px ${FONT_FAMILIES.join(",")}`;
    width = ruler.measureText(text).width;
    referenceWidths.set(weight + text, width);
  }
  return (width * fontSize) / REFERENCE_SIZE;
};
