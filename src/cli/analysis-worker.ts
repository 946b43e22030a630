import { type MessagePort, parentPort } from "node:worker_threads";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import { NightWorker } from "../analysis/night-worker.ts";

expose(new NightWorker(() => performance.now()), nodeEndpoint(parentPort as MessagePort));
