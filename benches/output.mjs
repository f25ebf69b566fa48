// Everything that a run of the command line leaves behind. Bytes are kept as Latin-1, a character for each.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The trace of a large deal runs to gigabytes, so a program is stopped after this many bytes. */
const LONGEST_OUTPUT = 4e6;

/** @param {string} program @param {string} line @param {{ input?: string, cwd?: string }} options */
export async function outputOf(program, line, { input, cwd } = {}) {
  const child = spawn(program, line.split(" "), { cwd });
  let stdout = "";
  let stderr = "";
  child.stdout.setEncoding("latin1").on("data", (text) => {
    stdout += text;
    if (stdout.length >= LONGEST_OUTPUT) child.kill();
  });
  child.stderr.setEncoding("latin1").on("data", (text) => (stderr += text));
  child.stdin.end(input);
  const [code] = await once(child, "close");
  const status = stdout.length >= LONGEST_OUTPUT ? 0 : code;
  return { status, stdout: stdout.slice(0, LONGEST_OUTPUT), stderr };
}

/** The same, with the files written to `--out`. @param {string} program @param {string} line */
export async function outputAndFilesOf(program, line) {
  const cwd = await mkdtemp(join(tmpdir(), "cat-fishing-"));
  try {
    const output = await outputOf(program, `${line} --out .`, { cwd });
    /** @type {Record<string, string>} */
    const files = {};
    for (const name of await readdir(cwd)) files[name] = await readFile(join(cwd, name), "latin1");
    return { ...output, files };
  } finally {
    await rm(cwd, { recursive: true });
  }
}
