// Runs one JavaScript program again and again in this process: `node node_host.js SCRIPT`.
// The protocol is in wire.py.
//
// The program is compiled once, as the function that Node would wrap it in, and each run calls it
// with a `process`, a `console` and an `fs` whose standard streams are in memory. As in a process
// of its own, a run ends when the event loop has nothing left to do. An ES module is imported for
// each run instead, under a new URL.
"use strict";

const fs = require("fs");
const path = require("path");
const util = require("util");
const vm = require("vm");
const { Console } = require("console");
const { EventEmitter } = require("events");
const { syncBuiltinESMExports } = require("module");
const { Readable, Writable } = require("stream");
const { pathToFileURL } = require("url");

const script = process.argv[2];
const source = fs.readFileSync(script, "utf8");
const isModule = script.endsWith(".mjs");
// An import would get the real ones. Leaving makes gridjudge turn to new processes.
if (isModule && /["'`](node:)?(process|console)["'`]/.test(source)) process.exit(1);
const program = isModule || vm.compileFunction(
  source,
  ["exports", "require", "module", "__filename", "__dirname"],
  { filename: script },
);
const real = { process, console, fs: { ...fs } };
const initialGlobals = new Set(Object.keys(globalThis));
const results = fs.openSync("../results", "a");
const EXITED = Symbol("unwinds a program that has ended");
const UNSETTLED_AWAIT = 13;
const STREAMS = new Map([[0, 0], [1, 1], [2, 2], ["/dev/stdin", 0], ["/dev/stdout", 1], ["/dev/stderr", 2]]);

let limits;
let requests = [];
let run = null;
let imports = 0;

class Run {
  constructor({ words, input }) {
    this.input = input;
    this.written = [null, [], []];
    this.sizes = [0, 0, 0];
    this.status = null;
    this.started = real.process.hrtime.bigint();
    this.process = this.makeProcess(words);
  }

  read(maxBytes = Infinity) {
    const taken = this.input.subarray(0, maxBytes);
    this.input = this.input.subarray(taken.length);
    return taken;
  }

  write(fd, data) {
    if (this.status !== null) return 0;
    const bytes = Buffer.from(data);
    this.written[fd].push(bytes);
    if ((this.sizes[fd] += bytes.length) > limits.output) this.exit(1);
    return bytes.length;
  }

  exit(status) {
    if (this.status === null) {
      if (!this.exiting) {
        this.exiting = true;
        this.process.emit("exit", status);
      }
      this.status = status & 0xff;
    }
    throw EXITED;
  }

  makeProcess(words) {
    const own = Object.create(real.process);
    const define = (name, value) =>
      Object.defineProperty(own, name, { value, writable: true, configurable: true });
    // Streams are costly to make, and most programs never touch them.
    const lazily = (name, make) =>
      Object.defineProperty(own, name, { get: () => define(name, make())[name], configurable: true });
    const run = this;
    define("_events", undefined);
    EventEmitter.init.call(own);
    define("argv", [real.process.argv[0], script, ...words]);
    define("exitCode", undefined);
    define("exit", (status) => this.exit(Number(status ?? own.exitCode ?? 0)));
    lazily("stdin", () =>
      Object.assign(new Readable({ read() { this.push(run.input.length ? run.read(65536) : null); } }), { fd: 0 }));
    for (const [name, fd] of [["stdout", 1], ["stderr", 2]]) {
      const write = (chunk, _, done) => { this.write(fd, chunk); done(); };
      lazily(name, () => Object.assign(new Writable({ write }), { fd }));
    }
    return own;
  }

  makeConsole() {
    const print = (fd) => (...values) => void this.write(fd, util.format(...values) + "\n");
    const quick = { log: print(1), info: print(1), debug: print(1), error: print(2), warn: print(2) };
    let whole;
    const rest = () => (whole ??= new Console(this.process.stdout, this.process.stderr));
    return new Proxy(quick, { get: (_, name) => quick[name] ?? rest()[name] });
  }

  start() {
    const module = { exports: {}, id: ".", filename: script };
    const own = { process: this.process, console: this.makeConsole() };
    const ownRequire = (name) => own[name.replace("node:", "")] ?? require(name);
    ownRequire.main = module;
    Object.assign(globalThis, own);
    if (isModule) this.importModule();
    else program.call(module.exports, module.exports, ownRequire, module, script, path.dirname(script));
  }

  importModule() {
    this.importing = true;
    import(`${pathToFileURL(script)}?${imports++}`)
      .catch((error) => this.fail(error))
      .finally(() => (this.importing = false));
  }

  fail(error) {
    try {
      if (error === EXITED) return;
      if (this.process.emit("uncaughtException", error)) return;
      this.write(2, util.inspect(error) + "\n");
      this.exit(1);
    } catch {
      this.status ??= 1;
    }
  }

  finish() {
    try {
      this.process.exit(this.importing ? UNSETTLED_AWAIT : undefined);
    } catch (error) {
      this.fail(error);
    }
    const [out, err] = [1, 2].map((fd) => Buffer.concat(this.written[fd]).subarray(0, limits.output + 1));
    const wall = Number((real.process.hrtime.bigint() - this.started) / 1000n);
    // Wall time stands in for CPU time, so whether time ran out is left for gridjudge to say.
    const numbers = [this.status, 0, Math.min(wall, limits.cpu), wall, 0, out.length, err.length];
    const header = Buffer.from(BigInt64Array.from(numbers, BigInt).buffer);
    real.fs.writeFileSync(results, Buffer.concat([header, out, err]));
    for (const name of Object.keys(globalThis)) if (!initialGlobals.has(name)) delete globalThis[name];
    return this.status === 0;
  }
}

function redirect(name, streams, replacement) {
  fs[name] = (file, ...rest) =>
    run && streams.includes(STREAMS.get(file))
      ? replacement(STREAMS.get(file), ...rest)
      : real.fs[name](file, ...rest);
}

function decoded(bytes, options) {
  const encoding = options?.encoding ?? options;
  return typeof encoding === "string" ? bytes.toString(encoding) : bytes;
}

redirect("openSync", [0, 1, 2], (fd) => fd);
redirect("closeSync", [0, 1, 2], () => {});
redirect("fstatSync", [0], () => ({ size: run.input.length }));
redirect("readFileSync", [0], (_, options) => decoded(run.read(), options));
redirect("readFile", [0], (_, options, done = options) =>
  void setImmediate(done, null, decoded(run.read(), options)));
redirect("createReadStream", [0], (_, options) => {
  const encoding = options?.encoding ?? options;
  return typeof encoding === "string" ? run.process.stdin.setEncoding(encoding) : run.process.stdin;
});
redirect("readSync", [0], (_, into, offset = 0, length = into.length - offset) =>
  run.read(length).copy(into, offset));
redirect("writeSync", [1, 2], (fd, data, offset = 0, length = data.length - offset) =>
  run.write(fd, typeof data === "string" ? data : data.subarray(offset, offset + length)));
redirect("writeFileSync", [1, 2], (fd, data) => void run.write(fd, data));
syncBuiltinESMExports();

function readBatch() {
  const data = real.fs.readFileSync("../requests");
  let at = 0;
  const bytes = (count) => data.subarray(at, (at += count));
  const number = () => Number(bytes(8).readBigInt64LE());
  const [count, cpu, , , output] = Array.from({ length: 5 }, number);
  limits = { cpu, output };
  return Array.from({ length: count }, () => {
    const [wordBytes, inputBytes] = [number(), number()];
    return { words: bytes(wordBytes).toString().split("\0").slice(0, -1), input: bytes(inputBytes) };
  }).reverse();
}

function next() {
  if (run && !run.finish()) requests = [];
  run = null;
  while (!requests.length) {
    real.fs.writeSync(1, ".");
    if (!real.fs.readSync(0, Buffer.alloc(1))) real.process.exit(0);
    requests = readBatch();
  }
  run = new Run(requests.pop());
  setImmediate(() => run.start());
}

process.on("uncaughtException", (error) => (run ? run.fail(error) : real.process.exit(1)));
process.on("beforeExit", next);
