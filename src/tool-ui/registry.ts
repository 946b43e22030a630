import { doorsScreen } from "./doors/doors.tsx";
import { flashScreen } from "./flash/flash.tsx";
import { lightsScreen } from "./lights/lights.tsx";
import { lureScreen } from "./lure/lure.tsx";
import { maskScreen } from "./mask/mask.tsx";
import { monitorScreen } from "./monitor/monitor.tsx";
import { rebootScreen } from "./reboot/reboot.tsx";
import { sealScreen } from "./seal/seal.tsx";
import { windScreen } from "./wind/wind.tsx";
import type { ToolScreen } from "./tool-screen.ts";

/** The controls, the HUD, the sounds, the screen reader, the x-ray and the tape all follow from this. */
export const TOOL_SCREENS: ToolScreen[] = [
  doorsScreen,
  lightsScreen,
  monitorScreen,
  sealScreen,
  lureScreen,
  maskScreen,
  flashScreen,
  windScreen,
  rebootScreen,
];
