// Splits a WebAssembly module in two: the functions that are needed first, and the rest. static/rest.js joins them.
//
// Each part is the whole module, with the other's functions cut down to a call through a shared table. So no
// index changes and no instruction need be read. The first part owns the memory, the tables and the globals,
// and the rest imports them. wasm-opt then drops whatever a part never calls.
// Binaryen's wasm-split does the same, but its npm package lacks that program.

const SECTIONS = { type: 1, import: 2, function: 3, table: 4, memory: 5, global: 6, export: 7, start: 8, element: 9, dataCount: 12, code: 10, data: 11 };
const KINDS = { function: 0, table: 1, memory: 2, global: 3 };
const [END, CALL_INDIRECT, LOCAL_GET, GLOBAL_SET, I32_CONST] = [0x0b, 0x11, 0x20, 0x24, 0x41];
const [I32, FUNCREF, FUNCTION_TYPE, MUTABLE, FUNCTION_NAMES] = [0x7f, 0x70, 0x60, 1, 1];
/** A call through the table would be no shorter. */
const MOST_BYTES_IN_BOTH = 24;

const bytes = (...parts) => Buffer.concat(parts.map((part) => (part instanceof Uint8Array ? part : Uint8Array.from([part].flat()))));
const unsigned = (number) => (number < 0x80 ? [number] : [(number & 0x7f) | 0x80, ...unsigned(number >> 7)]);
const constant = (number) => [I32_CONST, ...unsigned(number * 2).map((_, place, all) => ((number >> (7 * place)) & 0x7f) | (place + 1 < all.length ? 0x80 : 0))];
const sized = (content) => bytes(unsigned(content.length), content);
const named = (text) => sized(Buffer.from(text));
const listed = (items) => Buffer.concat([bytes(unsigned(items.length)), ...items.map((item) => bytes(item))]);

class Reader {
  place = 0;
  constructor(source) {
    this.source = source;
  }
  take = (count) => this.source.subarray(this.place, (this.place += count));
  byte = () => this.source[this.place++];
  number() {
    const byte = this.byte();
    return byte < 0x80 ? byte : (byte & 0x7f) + 0x80 * this.number();
  }
  sized = () => this.take(this.number());
  list = (readItem) => Array.from({ length: this.number() }, () => readItem(this));
  /** The bytes that `skip` passes. */
  span(skip) {
    const from = this.place;
    skip(this);
    return this.source.subarray(from, this.place);
  }
}

function readLimits(reader) {
  const hasMost = reader.byte();
  reader.number();
  if (hasMost) reader.number();
}

class Module {
  sections = new Map();

  constructor(source) {
    const reader = new Reader(source);
    this.header = reader.take(8);
    while (reader.place < source.length) this.sections.set(reader.byte(), reader.sized());
    const types = this.read("type", (it) => ({ form: it.byte(), parameters: it.sized(), results: it.sized() }));
    /** Each imported function's type. */
    this.imports = this.read("import", (it) => {
      const [, name, kind] = [it.sized(), it.sized(), it.byte()];
      if (kind !== KINDS.function) throw new Error(`The import ${name} is not a function.`);
      return it.number();
    });
    const signatures = this.read("function", (it) => it.number());
    this.functions = this.read("code", (it) => it.sized()).map((body, place) => {
      const type = signatures[place];
      return { index: this.imports.length + place, type, parameters: types[type].parameters.length, body };
    });
  }

  read(section, readItem) {
    return new Reader(this.sections.get(SECTIONS[section]) ?? [0]).list(readItem);
  }

  write(section, items) {
    this.sections.set(SECTIONS[section], listed(items));
  }

  /** Gives the index of the first new item. */
  append(section, items) {
    const reader = new Reader(this.sections.get(SECTIONS[section]) ?? bytes(0));
    const count = reader.number();
    this.sections.set(SECTIONS[section], Buffer.concat([bytes(unsigned(count + items.length)), reader.take(Infinity), ...items]));
    return count;
  }

  /** The type of each thing that an instance owns, as an import states it. */
  belongings() {
    const global = (reader) => {
      const type = reader.take(2);
      if (reader.byte() !== I32_CONST || (reader.number(), reader.byte()) !== END) throw new Error("A global is not a plain number.");
      return type;
    };
    return {
      function: this.imports.map(unsigned),
      table: this.read("table", (it) => it.span(() => (it.byte(), readLimits(it)))),
      memory: this.read("memory", (it) => it.span(readLimits)),
      global: this.read("global", global),
    };
  }

  toBytes() {
    const ids = Object.values(SECTIONS).filter((id) => this.sections.has(id));
    return bytes(this.header, ...ids.map((id) => bytes(id, sized(this.sections.get(id)))));
  }
}

/** Each function's name, by its index. Neither part keeps the names. */
export function functionNames(module) {
  const reader = new Reader(Buffer.from(WebAssembly.Module.customSections(module, "name")[0]));
  while (reader.byte() !== FUNCTION_NAMES) reader.sized();
  return new Map(new Reader(reader.sized()).list((it) => [it.number(), it.sized().toString()]));
}

/** A module in which each function notes that it ran, and a way to ask that of its instances' exports. */
export function traced(source) {
  const module = new Module(source);
  const first = module.append("global", module.functions.map(() => bytes(I32, MUTABLE, constant(0), END)));
  module.append("export", module.functions.map(({ index }, place) => bytes(named(`ran ${index}`), KINDS.global, unsigned(first + place))));
  const noting = ({ body }, place) => {
    const locals = new Reader(body).span((reader) => reader.list((it) => [it.number(), it.byte()]));
    return sized(bytes(locals, constant(1), GLOBAL_SET, unsigned(first + place), body.subarray(locals.length)));
  };
  module.write("code", module.functions.map(noting));
  return { bytes: module.toBytes(), hasRun: (instances, index) => instances.some((exports) => exports[`ran ${index}`].value) };
}

/** The two parts. `isFirst` is asked of each function's index. */
export function split(source, isFirst) {
  const [first, rest] = [new Module(source), new Module(source)];
  const large = first.functions.filter(({ body }) => body.length > MOST_BYTES_IN_BOTH);
  const [early, late] = [true, false].map((wanted) => large.filter(({ index }) => isFirst(index) === wanted));
  // The first slot is for the function that fetches the rest.
  const slots = new Map([...early, ...late].map((it, place) => [it, place + 1]));
  const table = first.append("table", [bytes(FUNCREF, 0, unsigned(slots.size + 1))]);
  const callSlot = (slot, type) => [...constant(slot), CALL_INDIRECT, ...unsigned(type), ...unsigned(table)];

  function share(part, own, others, beforeCall) {
    const forwarding = (it) => {
      const values = Array.from({ length: it.parameters }, (_, place) => [LOCAL_GET, ...unsigned(place)]).flat();
      return bytes(0, beforeCall, values, callSlot(slots.get(it), it.type), END);
    };
    const cut = new Set(others);
    part.write("code", first.functions.map((it) => sized(cut.has(it) ? forwarding(it) : it.body)));
    part.append("element", [bytes(2, unsigned(table), constant(slots.get(own[0])), END, 0, listed(own.map(({ index }) => unsigned(index))))]);
  }

  const belongings = Object.entries(first.belongings()).flatMap(([kind, types]) => {
    const nameOf = (index) => named(kind === "table" && index === table ? "shared" : `${kind[0]}${index}`);
    return types.map((type, index) => ({ kind: KINDS[kind], name: nameOf(index), type, index }));
  });
  first.append("export", belongings.map(({ kind, name, index }) => bytes(name, kind, unsigned(index))));
  share(first, early, late, callSlot(0, first.append("type", [bytes(FUNCTION_TYPE, 0, 0)])));

  for (const section of ["table", "memory", "global", "export", "start", "element", "dataCount", "data"]) rest.sections.delete(SECTIONS[section]);
  rest.write("import", belongings.map(({ kind, name, type }) => bytes(named("first"), name, kind, type)));
  share(rest, late, early, []);
  return [first.toBytes(), rest.toBytes()];
}
