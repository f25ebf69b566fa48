// The command line, which the page must agree with.
import { execFileSync } from "node:child_process";

let program = process.env.CAT_FISHING;

/** The path of the program. Unless `CAT_FISHING` names one, the first call builds it. */
export function commandLine() {
  program ??= build();
  return program;
}

function build() {
  // With the features of `cargo test`, whose work is then used again.
  const flags = ["build", "--quiet", "--locked", "--all-features", "--bin", "cat-fishing", "--message-format=json"];
  const messages = execFileSync("cargo", flags, { encoding: "utf8", maxBuffer: Infinity }).trim().split("\n");
  return messages.map((line) => JSON.parse(line).executable).find(Boolean);
}
