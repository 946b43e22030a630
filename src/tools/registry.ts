import { doors } from "./doors/doors.ts";
import { lights } from "./lights/lights.ts";
import { monitor } from "./monitor/monitor.ts";

/** The commands, the chart, `PlayerView`, the map's schema and the manual all follow from this. */
export const TOOLS = [doors, lights, monitor];

export type ListedTool = (typeof TOOLS)[number];
