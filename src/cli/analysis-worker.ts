import { type MessagePort, parentPort } from "node:worker_threads";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import { Station } from "../analysis/station.ts";

expose(new Station(() => performance.now()), nodeEndpoint(parentPort as MessagePort));
