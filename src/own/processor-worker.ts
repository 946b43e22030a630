import { expose } from "comlink";
import { FileProcessor } from "./file-processor.ts";

expose(new FileProcessor());
postMessage("ready");
