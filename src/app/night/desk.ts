import { type Door, DOORS } from "../../core/vocabulary.ts";
import { type Action, type Direction, isDirection } from "../../input/actions.ts";
import { cameraArrows } from "../../input/camera-arrows.ts";
import { heldActions } from "../../input/controls.ts";
import { Building } from "../../night/building.ts";
import type { Stage } from "../../view/stage.ts";
import type { Session } from "./session.ts";

const FACING: Record<Door, number> = { left: -1, right: 1, vent: 0 };

function doorOf(action: Action, kind: "door" | "light"): Door | undefined {
  return DOORS.find((door) => action === `${kind}-${door}`);
}

/** Turns the guard's actions, which toggle and are held, into the rules' absolute commands. */
export class Desk {
  private readonly session: Session;
  private readonly stage: Stage;
  private readonly building: Building;
  private readonly arrows: ReturnType<typeof cameraArrows>;

  constructor(session: Session, stage: Stage) {
    this.session = session;
    this.stage = stage;
    this.building = Building.of(session.night.map);
    this.arrows = cameraArrows(session.night.map);
  }

  press(action: Action): void {
    const { session } = this;
    const { shut, monitor } = session.view.value;
    const door = doorOf(action, "door");
    const faced = door ?? doorOf(action, "light");
    if (faced && !this.building.doors.includes(faced)) return;
    if (faced && !monitor) this.stage.turnTo(FACING[faced]);
    if (door) session.send({ type: "door", door, shut: !shut.includes(door) });
    else if (action === "monitor") session.send({ type: "monitor", up: !monitor });
    else if (isDirection(action)) this.look(action);
    this.followHeldLights();
  }

  release(action: Action): void {
    const door = doorOf(action, "light");
    if (door && this.session.view.value.light === door) {
      this.session.send({ type: "light", door, on: false });
    }
    this.followHeldLights();
  }

  /** The light held last is on whenever it can be, such as once the monitor is down again. */
  followHeldLights(): void {
    const { light, monitor, blackout } = this.session.view.value;
    const door = heldActions()
      .map((action) => doorOf(action, "light"))
      .findLast((each) => each && this.building.doors.includes(each));
    if (door && door !== light && !monitor && !blackout) {
      this.session.send({ type: "light", door, on: true });
    }
  }

  private look(direction: Direction): void {
    const { monitor, camera } = this.session.view.value;
    if (!monitor) {
      const step = direction === "left" ? -1 : 1;
      const sideways = direction === "left" || direction === "right";
      return this.stage.turnTo(sideways ? Math.round(this.stage.turn) + step : 0);
    }
    const room = camera === null ? null : this.arrows.get(camera)?.[direction];
    if (room && room !== camera) this.session.send({ type: "camera", room });
  }
}
