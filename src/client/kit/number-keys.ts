/** The place, from 0, that the keys 1 to 9 and 0 stand for; -1 for any other key. */
export function placeOfKey(key: KeyboardKey): number {
  const { Alpha1, Alpha2, Alpha3, Alpha4, Alpha5, Alpha6, Alpha7, Alpha8, Alpha9, Alpha0 } = KeyboardKey;
  return [Alpha1, Alpha2, Alpha3, Alpha4, Alpha5, Alpha6, Alpha7, Alpha8, Alpha9, Alpha0].indexOf(key);
}
