/** A model's id as the image has it. Scripts spell it in any case, with or without `model://`. */
export function modelKey(id: string): string {
  return string.gsub(id.toLowerCase(), "^model://", "")[0];
}
