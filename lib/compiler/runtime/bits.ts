declare const and: LuaBitwiseAnd<number, number, number>;
declare const divide: LuaFloorDivision<number, number, number>;

const LOW_BITS = 0xffffffff;
const SIGN_BIT = 0x80000000;
const RANGE = 0x100000000;

/** The signed 32-bit integer that JavaScript's bit operations work on. */
export function int32(value: number): number {
  if (value >= 0 && value < 2 ** 52) return and(divide(value, 1) + SIGN_BIT, LOW_BITS) - SIGN_BIT;
  let whole = math.tointeger(value);
  if (whole === undefined || whole !== value) {
    const wrapped = math.fmod(value, RANGE);
    if (wrapped !== wrapped) return 0;
    whole = wrapped < 0 ? math.ceil(wrapped) : math.floor(wrapped);
  }
  return and(whole + SIGN_BIT, LOW_BITS) - SIGN_BIT;
}
