// What a newcomer's first commands depend on.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import semver from "semver";

const read = (path) => readFileSync(path, "utf8");
const stated = (pattern) => semver.coerce(read("README.md").match(pattern)[1]);

test("every crate accepts the Rust that the README states", () => {
  for (const manifest of ["Cargo.toml", "scripts/wasm-bindgen/Cargo.toml"]) {
    const flags = ["metadata", "--quiet", "--locked", "--all-features", "--format-version=1", "--manifest-path", manifest];
    const { packages } = JSON.parse(execFileSync("cargo", flags, { maxBuffer: 1e8 }));
    const tooNew = packages.filter((crate) => semver.gt(semver.coerce(crate.rust_version ?? "1"), stated(/Rust ([\d.]+) or later/)));
    assert.deepEqual(tooNew.map((crate) => crate.name), []);
  }
});

test("every npm package accepts the Node.js that the README states", () => {
  for (const folder of ["scripts", "tests"]) {
    const packages = Object.entries(JSON.parse(read(`${folder}/package-lock.json`)).packages);
    const tooNew = packages.filter(([, { engines }]) => !semver.satisfies(stated(/Node\.js ([\d.]+) or later/), engines?.node ?? "*"));
    assert.deepEqual(tooNew.map(([name]) => name), []);
  }
});

test("the manual and the scripts install fixed versions, and the same Trunk", () => {
  const [, trunk] = read("scripts/setup").match(/^trunk_version=(.*)$/m);
  const pages = ["README.md", "README.zh.md", ...readdirSync("docs").filter((name) => name.endsWith(".md")).map((name) => `docs/${name}`)];
  const commands = [...pages, "scripts/setup"].flatMap((path) => read(path).match(/cargo install .*/g) ?? []);
  assert.deepEqual(commands.filter((command) => !command.includes("--locked")), []);
  const trunks = commands.filter((command) => / trunk\b/.test(command));
  assert.deepEqual(new Set(trunks), new Set([`cargo install --locked trunk --version ${trunk}`]));
});

test("cargo install --git finds the command line without a package name", (context) => {
  const scratch = mkdtempSync(join(tmpdir(), "cat-fishing-"));
  context.after(() => rmSync(scratch, { recursive: true }));
  const repository = join(scratch, "repository");
  const git = (...words) => execFileSync("git", ["--git-dir", repository, "--work-tree", ".", ...words], { stdio: "pipe" });
  git("init");
  git("add", "--all");
  git("-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false", "commit", "--message", "The working tree");

  // With a file in the way, Cargo stops after it has chosen the program and before it compiles.
  mkdirSync(join(scratch, "bin"));
  writeFileSync(join(scratch, "bin", "cat-fishing"), "");
  const flags = ["install", "--locked", "--git", pathToFileURL(repository).href, "--root", scratch];
  const { stderr } = spawnSync("cargo", flags, { encoding: "utf8", env: { ...process.env, CARGO_HOME: scratch } });
  assert.match(stderr, /binary `cat-fishing` already exists/);
});

test("an installer says one line, and the rest only if it fails", () => {
  const run = (status) => spawnSync("bash", ["-c", `source scripts/env.sh; quietly Installing sh -c 'echo detail; exit ${status}'`], { encoding: "utf8" });
  const outcome = ({ status, stdout, stderr }) => [status, stdout, stderr];
  assert.deepEqual(outcome(run(0)), [0, "Installing\n", ""]);
  assert.deepEqual(outcome(run(3)), [3, "Installing\n", "detail\n"]);
});
