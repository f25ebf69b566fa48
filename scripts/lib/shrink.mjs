// Makes the page's module and its glue as small as they will go. `docs/performance.md` says what each step saves.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { transformSync } from "esbuild";

/** Rust's functions that never return: they word a panic's message, then trap. */
const PANICKING = /::panicking::panic|::(unwrap|expect)_failed|_fail(_rt)?$|::panic_already|::capacity_overflow|::handle_(alloc_)?error/;
const [NAME_SECTION, CODE_SECTION, DATA_SECTION, FUNCTION_NAMES] = [0, 10, 11, 1];
const [UNREACHABLE, NOP] = [0x00, 0x01];

/** @param {Buffer} wasm */
const importsOf = (wasm) => WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));

/** The sized parts of a module, a section or a list. */
class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  number() {
    for (let value = 0, shift = 0; ; shift += 7) {
      const byte = this.bytes[this.at++];
      value |= (byte & 127) << shift;
      if (byte < 128) return value;
    }
  }

  sized() {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** The rest, as pairs of a number and its sized bytes. */
  entries() {
    /** @type {[number, Buffer][]} */
    const entries = [];
    while (this.at < this.bytes.length) entries.push([this.number(), this.sized()]);
    return entries;
  }
}

/**
 * Makes a panic trap at once. It still stops the page, which says so; `trunk serve` keeps the messages.
 * @param {Buffer} wasm changed in place
 */
function silencePanics(wasm) {
  const sections = new Reader(wasm.subarray(8)).entries().map(([id, bytes]) => ({ id, reader: new Reader(bytes) }));
  const code = sections.find(({ id }) => id === CODE_SECTION)?.reader;
  const names = sections.find(({ id, reader }) => id === NAME_SECTION && reader.sized().toString() === "name")?.reader;
  const functions = names?.entries().find(([id]) => id === FUNCTION_NAMES);
  if (!code || !functions) throw new Error("the module has no function names");
  const bodies = Array.from({ length: code.number() }, () => code.sized());
  const imported = importsOf(wasm).filter(({ kind }) => kind === "function").length;
  const list = new Reader(functions[1]);
  list.number();
  for (const [index, name] of list.entries()) {
    // No locals, a trap, and padding up to the closing `end`.
    if (PANICKING.test(name.toString())) bodies[index - imported]?.fill(NOP, 0, bodies[index - imported].length - 1).set([0, UNREACHABLE]);
  }
}

/**
 * Blanks the source places that the silenced panics would have named: each is a file's name, a line and a column.
 * @param {Buffer} wasm changed in place
 */
function forgetPlaces(wasm) {
  const section = new Reader(wasm.subarray(8)).entries().find(([id]) => id === DATA_SECTION);
  if (!section) throw new Error("the module has no data");
  const reader = new Reader(section[1]);
  // The count of segments, then the first one's kind and its `i32.const address end`.
  const [, , , address] = Array.from({ length: 5 }, () => reader.number());
  const data = reader.sized();
  const unused = [];
  for (let at = 0; at + 16 <= data.length; at += 4) {
    const [start, length] = [data.readUInt32LE(at) - address, data.readUInt32LE(at + 4)];
    const name = start >= 0 && length < 200 ? data.subarray(start, start + length) : "";
    if (name && /^[\w/.+-]+\.rs$/.test(name.toString())) unused.push(name, data.subarray(at, at + 16));
  }
  for (const bytes of unused) bytes.fill(0);
}

/** @param {Buffer} wasm */
function optimise(wasm) {
  const folder = mkdtempSync(join(tmpdir(), "cat-fishing-"));
  const file = join(folder, "page.wasm");
  try {
    writeFileSync(file, wasm);
    // Inlining large functions into their one caller makes code that compresses worse.
    const flags = ["-Oz", "--converge", "--one-caller-inline-max-function-size=30", "--strip-debug", "--strip-producers"];
    // The lowest kilobyte is the far end of the stack, and memory starts out zeroed.
    flags.push("--low-memory-unused", "--zero-filled-memory");
    const features = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int"];
    const run = spawnSync("wasm-opt", [file, "-o", file, ...flags, ...features], { stdio: "inherit" });
    if (run.status === 0) return readFileSync(file);
    console.error("wasm-opt is missing or failed, so the page is larger than it need be.");
    return wasm;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** @param {string} glue @param {Buffer} original */
export function shrink(glue, original) {
  silencePanics(original);
  forgetPlaces(original);
  const wasm = optimise(original);
  // Imports end in hashes, which do not compress. Their numbers are padded to the old lengths, so no offset moves.
  const used = importsOf(wasm).map(({ name }) => name);
  [...new Set(glue.match(/\b__wb\w+_[0-9a-f]{16}\b/g))].forEach((name, index) => {
    const numbered = `$${index}`.padEnd(name.length, "_");
    if (used.includes(name)) wasm.write(numbered, wasm.indexOf(name));
    glue = glue.replaceAll(name, () => numbered);
  });
  return { glue: transformSync(glue, { minify: true, format: "esm", target: "es2020" }).code, wasm };
}
