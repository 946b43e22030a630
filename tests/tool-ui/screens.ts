import "./fake-page.ts";
import { screensOf } from "../../src/tool-ui/screens.ts";
import { pizzeria } from "../pizzeria.ts";

/** The doors, the lights and the monitor. */
export const FIRST_TOOLS = screensOf(pizzeria);
