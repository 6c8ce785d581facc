// Preloaded on macOS and Windows. Solutions choose between "/dev/stdin" and a local file by
// asking for the platform, and were written to be judged on Linux.
"use strict";

const fs = require("fs");

const { readFileSync } = fs;
fs.readFileSync = (file, ...rest) => readFileSync(file === "/dev/stdin" ? 0 : file, ...rest);

// Node's own modules must go on seeing the true platform.
const { platform } = process;
Object.defineProperty(process, "platform", {
  get: () => (/\bnode:/.test(new Error().stack.split("\n")[2] ?? "") ? platform : "linux"),
});
