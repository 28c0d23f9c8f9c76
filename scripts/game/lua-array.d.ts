/** The compiler's type of that name, for the game's rules as Node runs them. */
declare interface LuaArray<T> {
  [index: number]: T;
}
