import ts from "typescript";
import * as tstl from "typescript-to-lua";
import { hasPlainArguments } from "../lower/array-calls";
import type { Lowering } from "../lower/context";
import { isPresent } from "../lower/logic";
import { alternativesOf } from "../lower/types";
import * as lua from "../lua/ast";
import { isDiscarded, unwrap } from "../syntax";
import { callbackOf, emitCallback, parameterName } from "./callbacks";
import { effectsOf, ENTRIES, mayWrite } from "./effects";
import { lowerPlainTableCall } from "./plain-tables";
import { isRepeated } from "./repetition";
import { standardCall, type StandardCall } from "./standard-call";

/* A Map or a Set is read through the fields that runtime/collections.ts gives it, without a call. */

/** Whether the value is a Map or a Set of the runtime: no class in the program extends or imitates one. */
export function isBuiltInCollection(cx: Lowering, node: ts.Node): boolean {
  const types = alternativesOf(cx.types.at(node).getNonNullableType());
  return (
    types.every((type) => /^(Readonly)?(Map|Set)$/.test(cx.types.standardName(type) ?? "")) &&
    !cx.anyMember("classValue", "Map") &&
    !cx.anyMember("classValue", "Set") &&
    !(["classMethod", "plainFunction"] as const).some((role) =>
      ["has", "entries", "forEach"].every((name) => cx.anyMember(role, name)),
    )
  );
}

export interface CollectionView {
  collection: ts.Expression;
  part: "keys" | "values" | "entries";
}

/** What iterating over `map`, `map.keys()`, `set` and the like goes through. */
export function viewOf(cx: Lowering, source: ts.Expression): CollectionView | undefined {
  const call = standardCall(cx, source);
  if (
    call &&
    /^(keys|values|entries)$/.test(call.name) &&
    !ts.isOptionalChain(call.node) &&
    isBuiltInCollection(cx, call.receiver)
  )
    return { collection: call.receiver, part: call.name as CollectionView["part"] };
  const type = cx.types.at(source);
  if (type.isUnion() || !isBuiltInCollection(cx, source)) return undefined;
  return { collection: source, part: cx.types.standardName(type)!.endsWith("Map") ? "entries" : "values" };
}

const LISTERS = { keys: "listKeys", values: "listValues", entries: "listEntries" };

/** `[...map.keys()]` and the like, as a new array. */
export function lowerListOfView(cx: Lowering, source: ts.Expression): lua.Expression | undefined {
  const view = viewOf(cx, source);
  return view && cx.helper(`collections.${LISTERS[view.part]}`, cx.expression(view.collection));
}

/** `map.keys().next().value`, the usual way to find the oldest entry, without the iterator. */
export function lowerOldest(cx: Lowering, node: ts.Expression): lua.Expression | undefined {
  if (!ts.isPropertyAccessExpression(node) || node.name.text !== "value" || ts.isOptionalChain(node))
    return undefined;
  const next = standardCall(cx, node.expression);
  const listing =
    next?.name === "next" && next.node.arguments.length === 0 && standardCall(cx, next.receiver);
  const view = listing && /^(keys|values)$/.test(listing.name) && viewOf(cx, listing.node);
  if (!view) return undefined;
  const collection = cx.reusable(cx.expression(view.collection));
  return lua.index(lua.index(collection, `__${view.part}`), lua.index(collection, "__first"));
}

/** Emits a loop over the entries. If `code` changes no collection, it goes through the lists with no call. */
export function emitWalk(
  cx: Lowering,
  collection: lua.Expression,
  code: ts.Node[],
  visit: (key: lua.Expression, value: lua.Expression) => void,
  names = ["key", "value"],
): void {
  const isSteady = !mayWrite(effectsOf(cx, code), ENTRIES);
  const source = isSteady ? cx.pin(collection) : collection;
  cx.names.within(() => {
    const [place, key, value] = [isSteady ? "place" : "_", ...names].map((name) => cx.newLocal(name));
    if (!isSteady) {
      const body = lua.block(cx.block(() => visit(key, value)));
      return cx.emit(
        tstl.createForInStatement(body, [place, key, value], [cx.helper("collections.walk", source)]),
      );
    }
    const body = cx.block(() => {
      cx.emit(lua.local(key, lua.index(lua.index(source, "__keys"), place)));
      const isKept = lua.binary(key, "~=", cx.linker.runtime("collections.REMOVED"));
      cx.emit(
        lua.when(
          isKept,
          cx.block(() => visit(key, valueAt(cx, source, place))),
        ),
      );
    });
    cx.emit(
      tstl.createForStatement(
        lua.block(body),
        place,
        lua.index(source, "__first"),
        lua.index(source, "__last"),
      ),
    );
  });
}

function emitForEach(cx: Lowering, { node, receiver }: StandardCall): lua.Expression | undefined {
  const callback = callbackOf(cx, node.arguments[0], false);
  if (!callback) return undefined;
  const collection = cx.pin(cx.expression(receiver));
  emitWalk(
    cx,
    collection,
    [node],
    (key, value) =>
      emitCallback(cx, callback, [cx.reusable(value), key, collection], ({ lower }) => cx.discard(lower())),
    [parameterName(callback, 1, "key"), parameterName(callback, 0, "value")],
  );
  return lua.nil();
}

function fieldOf(cx: Lowering, collection: lua.Expression, field: "places" | "values"): lua.Expression {
  const held = tstl.isIdentifier(collection) && cx.collectionFields.get(`${collection.text}_${field}`);
  return held || lua.index(collection, `__${field}`);
}

const placeOf = (cx: Lowering, collection: lua.Expression, key: lua.Expression): lua.Expression =>
  lua.index(fieldOf(cx, collection, "places"), key);
const valueAt = (cx: Lowering, map: lua.Expression, place: lua.Expression): lua.Target =>
  lua.index(fieldOf(cx, map, "values"), place);

function lowerReusable(cx: Lowering, operands: ts.Expression[]): lua.Expression[] {
  return cx.ordered(operands.map((each) => () => cx.reusable(cx.expression(each))));
}

/** Only a new key needs the call. */
function emitStore(
  cx: Lowering,
  map: lua.Expression,
  key: lua.Expression,
  value: lua.Expression,
  place: lua.Expression,
): lua.Expression {
  const insert = cx.helperBlock("collections.insert", map, key, value);
  cx.emit(lua.when(place, [lua.assign(valueAt(cx, map, place), value)], insert));
  return lua.nil();
}

function emitSet(cx: Lowering, { node, receiver }: StandardCall): lua.Expression {
  const [map, key, value] = lowerReusable(cx, [receiver, ...node.arguments]);
  return emitStore(cx, map, key, value, cx.temporary(placeOf(cx, map, key), "place"));
}

/** The `get` of `map.set(key, (map.get(key) ?? 0) + 1)`, when nothing changes between the two. */
function readOfUpdate(cx: Lowering, { node, receiver }: StandardCall): ts.Expression | undefined {
  const [key, value] = node.arguments;
  let read = unwrap(value);
  while (ts.isBinaryExpression(read)) read = unwrap(read.left);
  const isName = (each: ts.Expression): boolean => /^[\w$#.]+$/.test(each.getText());
  if (![receiver, key].every(isName) || read.getText() !== `${receiver.getText()}.get(${key.getText()})`)
    return undefined;
  const { isUnknown, writes } = effectsOf(cx, [receiver, key, value]);
  return isUnknown || writes.size > 0 ? undefined : read;
}

/** Finds the key once for both. */
function emitUpdate(cx: Lowering, { node, receiver }: StandardCall, read: ts.Expression): lua.Expression {
  const [map, key] = lowerReusable(cx, [receiver, node.arguments[0]]);
  const place = cx.temporary(placeOf(cx, map, key), "place");
  cx.evaluated.set(read, valueAt(cx, map, place));
  const [value] = lowerReusable(cx, [node.arguments[1]]);
  cx.evaluated.delete(read);
  return emitStore(cx, map, key, value, place);
}

function emitAdd(cx: Lowering, { node, receiver }: StandardCall): lua.Expression {
  const [set, key] = lowerReusable(cx, [receiver, ...node.arguments]);
  const insert = cx.helperBlock("collections.insert", set, key, key);
  cx.emit(lua.when(lua.not(placeOf(cx, set, key)), insert));
  return lua.nil();
}

/** A method of a Map or a Set. Gives undefined for one that has to be called. */
export function lowerCollectionCall(cx: Lowering, node: ts.CallExpression): lua.Expression | undefined {
  const call = standardCall(cx, node);
  const plain = call && lowerPlainTableCall(cx, call);
  if (!call || plain || !isBuiltInCollection(cx, call.receiver)) return plain;
  const { name, receiver } = call;
  if (name === "set" && hasPlainArguments(node, 2) && isDiscarded(node)) {
    const read = readOfUpdate(cx, call);
    if (read) return emitUpdate(cx, call, read);
    if (isRepeated(cx, node)) return emitSet(cx, call);
  }
  if (!hasPlainArguments(node, 1)) return undefined;
  if (name === "add" && isDiscarded(node) && isRepeated(cx, node)) return emitAdd(cx, call);
  if (name === "delete" && isRepeated(cx, node))
    return cx.helper("collections.remove", ...cx.ordered([receiver, node.arguments[0]]));
  if (name === "forEach") return emitForEach(cx, call);
  if (name !== "get" && name !== "has") return undefined;
  // The key comes first, because computing it may move the entries.
  const lowerKey = (): lua.Expression => {
    const key = cx.expression(unwrap(node.arguments[0]));
    return cx.mayRunCode(key) ? cx.temporary(key, "key") : key;
  };
  const [collection, key] = cx.ordered([
    () => (name === "get" ? cx.reusable(cx.expression(receiver)) : cx.expression(receiver)),
    lowerKey,
  ]);
  return name === "get"
    ? valueAt(cx, collection, placeOf(cx, collection, key))
    : isPresent(placeOf(cx, collection, key));
}
