/** The panel that describes one thing, in canvas units. Its layout and its screen both need these. */
export const SHEET = { width: 490, height: 680, textWidth: 446, y: -48 };
