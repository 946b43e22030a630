import { expose } from "comlink";
import { Station } from "../../analysis/station.ts";

expose(new Station(() => performance.now()));
