/** Sound RUIDs from Nexon's docs, named there by their use. The preview is silent. */
export const SOUNDS = {
  click: "972843e759204d3e9ad84e7d3fa94f83",
  hover: "159bf70a74634bfc8e91a29e527a4be5",
  coin: "21600ec9d3a04cfeb69c6fe0c50e197c",
  gain: "205510b33adf4509b1565ccd4c77d98b",
  attack: "02fe29e7670c447cb23c4ee4e5bf5674",
  start: "04ca8c287bad49e286bc0feb17cb8824",
  win: "713eb3fa83e14498b012d6466977989a",
  lose: "e64a2dfc09f6447a947652d68eaeb047",
  death: "8727e134756141c58bf2f525a1598eee",
  levelUp: "c198d87b06b24707864b1ac73345cca8",
};

export type SoundId = keyof typeof SOUNDS;
