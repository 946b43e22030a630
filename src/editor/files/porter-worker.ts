import { expose } from "comlink";
import { PORTER } from "./porter.ts";

expose(PORTER);
