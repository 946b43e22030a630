import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import { NightWorker } from "../analysis/night-worker.ts";
import { loadBot } from "./bot-file.ts";

const { botFile } = workerData as { botFile?: string };
const player = botFile === undefined ? undefined : await loadBot(botFile);

expose(new NightWorker(() => performance.now(), player), nodeEndpoint(parentPort as MessagePort));
