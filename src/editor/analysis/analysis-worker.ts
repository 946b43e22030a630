import { expose } from "comlink";
import { NightWorker } from "../../analysis/night-worker.ts";

expose(new NightWorker(() => performance.now()));
