import { doors } from "./doors/doors.ts";
import { flash } from "./flash/flash.ts";
import { lights } from "./lights/lights.ts";
import { lure } from "./lure/lure.ts";
import { mask } from "./mask/mask.ts";
import { monitor } from "./monitor/monitor.ts";
import { reboot } from "./reboot/reboot.ts";
import { seal } from "./seal/seal.ts";
import { wind } from "./wind/wind.ts";

/** The commands, the chart, `PlayerView`, the map's schema and the manual all follow from this. */
export const TOOLS = [doors, lights, monitor, seal, lure, mask, flash, wind, reboot];

export type ListedTool = (typeof TOOLS)[number];
