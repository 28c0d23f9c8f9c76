import type { Fields } from "../core/lua";
import type { DataSetImage } from "../image";
import { emulate } from "../objects/emulation";
import { engineType } from "../objects/engine-type";
import { Instance } from "../objects/instance";
import type { Space } from "../space";
import { listOf } from "../values/collections";

/** A row, or a column's number, by what it holds. The first of several wins. */
function indexOf<T>(items: T[], keyOf: (item: T) => string): Record<string, number | undefined> {
  const index: Record<string, number | undefined> = {};
  for (const position of $range(items.length, 1, -1)) index[keyOf(items[position - 1])] = position;
  return index;
}

class DataSet extends Instance {
  private readonly columns: Record<string, number | undefined>;
  private readonly rows = new LuaMap<number, Row>();
  private readonly indexes = new LuaMap<number, Record<string, number | undefined>>();

  constructor(
    space: Space,
    readonly image: DataSetImage,
  ) {
    super(engineType("UserDataSet"), space);
    this.columns = indexOf(image.columns, (name) => name);
  }

  /** From 1. Undefined for a column that it does not have. */
  column(key: string | number): number | undefined {
    if (typeof key === "string") return this.columns[key];
    return key >= 1 && key <= this.image.columns.length ? key : undefined;
  }

  cell(row: number, key: string | number): string | undefined {
    const column = this.column(key);
    return column === undefined ? undefined : this.image.rows[row - 1]?.[column - 1];
  }

  row(number: number | undefined): object | undefined {
    if (number === undefined || this.image.rows[number - 1] === undefined) return undefined;
    if (!this.rows.has(number)) this.rows.set(number, new Row(this, number));
    return this.rows.get(number)!.proxy;
  }

  find(name: string, value: string): object | undefined {
    const column = this.column(name);
    if (column === undefined) return undefined;
    if (!this.indexes.has(column))
      this.indexes.set(
        column,
        indexOf(this.image.rows, (row) => row[column - 1]),
      );
    return this.row(this.indexes.get(column)![value]);
  }
}

class Row extends Instance {
  constructor(
    readonly dataSet: DataSet,
    readonly number: number,
  ) {
    super(engineType("UserDataRow"), dataSet.space);
  }
}

function findImage({ world, isServer }: Space, name: string): DataSetImage | undefined {
  return world.catalog.image.dataSets.find((image) => image.name === name && (isServer || !image.serverOnly));
}

function dataSetNamed(space: Space, name: string): DataSet | undefined {
  const opened = (space.singleton("DataService")!.inner ??= {}) as Record<string, DataSet | undefined>;
  const image = opened[name] ? undefined : findImage(space, name);
  if (image) opened[name] = new DataSet(space, image);
  if (!opened[name]) space.world.journal.warnOnce(space, `There is no data set named ${name} on this side.`);
  return opened[name];
}

emulate("DataService", {
  methods: {
    GetTable: ({ space }: Instance, name) => dataSetNamed(space, name)?.proxy,
    GetCell: ({ space }: Instance, name, row, column) => dataSetNamed(space, name)?.cell(row, column),
    GetRowCount: ({ space }: Instance, name) => dataSetNamed(space, name)?.image.rows.length ?? 0,
  },
});

emulate("UserDataSet", {
  getters: {
    Columns: ({ space, image }: DataSet) => listOf(space, image.columns, "ReadOnlyList"),
    Id: ({ image }: DataSet) => image.id,
    Name: ({ image }: DataSet) => image.name,
    ServerOnly: ({ image }: DataSet) => image.serverOnly,
  },
  methods: {
    FindRow: (dataSet: DataSet, column, value) => dataSet.find(column, value),
    GetAllRow: (dataSet: DataSet) => dataSet.image.rows.map((_, index) => dataSet.row(index + 1)),
    GetCell: (dataSet: DataSet, row, column) => dataSet.cell(row, column),
    GetColumn: (dataSet: DataSet, key) => {
      const column = dataSet.column(key);
      return column === undefined ? undefined : dataSet.image.rows.map((row) => row[column - 1]);
    },
    GetRow: (dataSet: DataSet, number) => dataSet.row(number),
    GetRowCount: ({ image }: DataSet) => image.rows.length,
  },
});

emulate("UserDataRow", {
  methods: {
    Count: ({ dataSet }: Row) => dataSet.image.columns.length,
    GetItem: ({ dataSet, number }: Row, column) => dataSet.cell(number, column),
  },
});

function idIn(
  list: "modelIds" | "materialIds",
  scheme: string,
): (service: Instance, name: string) => unknown {
  return ({ space }, name) => {
    const id = (space.world.catalog.image[list] as Fields)[name];
    return id === undefined ? undefined : `${scheme}://${id}`;
  };
}

emulate("EntryService", {
  methods: {
    GetDataSetIdByName: ({ space }: Instance, name) => findImage(space, name)?.id,
    GetMaterialIdByName: idIn("materialIds", "material"),
    GetModelIdByName: idIn("modelIds", "model"),
  },
});
