import { render } from "preact";
import "../ui/styles/base.css";
import "../ui/styles/kit.css";
import "../ui/styles/screens.css";
import { App } from "./app.tsx";
import { connectDevices } from "./devices.ts";
import { connectHistory } from "./history.ts";
import { connectStorage } from "./lasting-storage.ts";
import { connectOffline } from "./offline.ts";
import { start } from "./start.ts";

const root = document.getElementById("game") as HTMLElement;
root.replaceChildren();
connectDevices();
render(<App />, root);
connectHistory();
connectStorage();
connectOffline();
void start();
