// The command line of scripts/serve. With --check it only reads its flags, so that a slip is told before the build.
import { networkInterfaces } from "node:os";
import { parseArgs } from "node:util";
import { serve } from "./server.mjs";

const USUAL_PORT = 8080;

/** @param {unknown} problem @returns {never} */
function refuse(problem) {
  console.error(`${problem instanceof Error ? problem.message : problem}\nusage: scripts/serve [--lan] [--port N]`);
  process.exit(2);
}

function flags() {
  try {
    return parseArgs({ options: { lan: { type: "boolean" }, port: { type: "string" }, check: { type: "boolean" } } }).values;
  } catch (problem) {
    return refuse(problem);
  }
}

const { lan, port: asked, check } = flags();
if (asked !== undefined && !(/^\d+$/.test(asked) && Number(asked) < 65536)) refuse("--port takes a number from 0 to 65535");
if (!check) {
  const host = lan ? "0.0.0.0" : "127.0.0.1";
  const { port } = await serve({ host, port: Number(asked ?? USUAL_PORT) }).catch((problem) =>
    asked === undefined ? serve({ host }) : refuse(problem),
  );
  console.log(`On this computer: http://127.0.0.1:${port}/`);
  const room = Object.values(networkInterfaces()).flat().filter((link) => lan && link?.family === "IPv4" && !link.internal);
  for (const link of room) console.log(`For the room:     http://${link?.address}:${port}/`);
  if (room.length > 0) console.log("Open the room's address yourself too, so that Share gives links that others can use.");
  else console.log(lan ? "This computer is on no network." : "Add --lan to let other devices in.");
}
