/** Prints the built player. It has a process of its own, since a build changes NODE_ENV. */
import { buildPlayer } from "./player-bundle.ts";

process.env.NODE_ENV = "production";
process.stdout.write(JSON.stringify(await buildPlayer()));
