import { render } from "preact";
import "../ui/styles/base.css";
import "../ui/styles/kit.css";
import "../ui/styles/screens.css";
import { App } from "./app.tsx";
import { connectDevices } from "./devices.ts";
import { followPastedLink, start } from "./start.ts";

const root = document.getElementById("game") as HTMLElement;
root.replaceChildren();
connectDevices();
render(<App />, root);
addEventListener("hashchange", followPastedLink);
void start();
