import { type Door, DOORS } from "../../core/vocabulary.ts";
import { type Action, type Direction, isDirection } from "../../input/actions.ts";
import { cameraArrows } from "../../input/camera-arrows.ts";
import { heldActions } from "../../input/controls.ts";
import { Building } from "../../building/building.ts";
import type { Stage } from "../../view/stage.ts";
import type { LiveNight } from "./live-night.ts";

const FACING: Record<Door, number> = { left: -1, right: 1, vent: 0 };

function doorOf(action: Action, kind: "door" | "light"): Door | undefined {
  return DOORS.find((door) => action === `${kind}-${door}`);
}

/** Turns the guard's actions, which toggle and are held, into the rules' absolute commands. */
export class OfficeControls {
  private readonly live: LiveNight;
  private readonly stage: Stage;
  private readonly building: Building;
  private readonly arrows: ReturnType<typeof cameraArrows>;

  constructor(live: LiveNight, stage: Stage) {
    this.live = live;
    this.stage = stage;
    this.building = Building.of(live.night.map);
    this.arrows = cameraArrows(live.night.map);
  }

  press(action: Action): void {
    const { live } = this;
    const { shut, monitor } = live.view.value;
    const door = doorOf(action, "door");
    const faced = door ?? doorOf(action, "light");
    if (faced && !this.building.doors.includes(faced)) return;
    if (faced && !monitor) this.stage.turnTo(FACING[faced]);
    if (door) live.send({ type: "door", door, shut: !shut.includes(door) });
    else if (action === "monitor") live.send({ type: "monitor", up: !monitor });
    else if (isDirection(action)) this.look(action);
    this.followHeldLights();
  }

  release(action: Action): void {
    const door = doorOf(action, "light");
    if (door && this.live.view.value.light === door) {
      this.live.send({ type: "light", door, on: false });
    }
    this.followHeldLights();
  }

  /** The light held last is on whenever it can be, such as once the monitor is down again. */
  followHeldLights(): void {
    const { light, monitor, blackout } = this.live.view.value;
    const door = heldActions()
      .map((action) => doorOf(action, "light"))
      .findLast((each) => each && this.building.doors.includes(each));
    if (door && door !== light && !monitor && !blackout) {
      this.live.send({ type: "light", door, on: true });
    }
  }

  private look(direction: Direction): void {
    const { monitor, camera } = this.live.view.value;
    if (!monitor) {
      const step = direction === "left" ? -1 : 1;
      const sideways = direction === "left" || direction === "right";
      return this.stage.turnTo(sideways ? Math.round(this.stage.turn) + step : 0);
    }
    const room = camera === null ? null : this.arrows.get(camera)?.[direction];
    if (room && room !== camera) this.live.send({ type: "camera", room });
  }
}
