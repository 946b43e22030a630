/** What a press on the plan does, by the tool and by what it lands on. */
import type { Point, Room } from "../../../building/game-map.ts";
import type { Place } from "../../../map/layout/layout.ts";
import { itemOf, type Listed, type Plan } from "../../model/plan.ts";
import { placeRoom } from "../../model/room-edits.ts";
import { applyTool, buildBeside, buildRoom, link, newRoomSize, putFigure } from "../actions.ts";
import { type MapEditor, type Figure, SELECT } from "../map-editor.ts";
import { gridStep, placeBetween, snapped } from "./grid.ts";
import { linkAt, roomAt } from "./hits.ts";

/** How far from a link or a small room a press may land. */
const REACH_PIXELS = 10;
/** With snapping off, a room still moves by a share of a step, which keeps its numbers short. */
const FINE_STEPS = 20;

/** A drag with no `move` pans the view. */
export interface Drag {
  click?: () => void;
  move?: (to: Point) => void;
  drop?: (to: Point) => void;
}

export class Drags {
  private readonly editor: MapEditor;
  private readonly plan: Plan;
  private readonly step: number;
  private readonly reach: number;

  constructor(editor: MapEditor, plan: Plan) {
    this.editor = editor;
    this.plan = plan;
    this.step = gridStep(plan.rooms);
    this.reach = REACH_PIXELS / editor.viewport.scale.value;
  }

  /** `marks` are the data attributes of the handle or token under the pointer. */
  begin(point: Point, marks: DOMStringMap = {}): Drag {
    const { editor, plan } = this;
    const [tool, selected] = [editor.tool.value, editor.selectedRoom.value];
    const heading = (marks.corner ?? marks.side)?.split(",").map(Number) as Point | undefined;
    if (selected && heading) {
      return marks.corner ? this.resize(selected, heading) : this.branch(selected, heading);
    }
    const member = marks.cast ? itemOf(plan, "animatronics", Number(marks.cast)) : undefined;
    if (member && tool.kind === "select") {
      const click = (): void => editor.select({ list: "animatronics", index: member.index });
      const figure = { look: member.look, index: member.index, place: Number(marks.place) };
      // Its + is a start that has no room yet.
      const take = (): unknown => (editor.tool.value = { kind: "cast", ...figure });
      return { ...this.carry(figure), click: figure.place < member.starts.length ? click : take };
    }
    const room = roomAt(plan, point, this.reach);
    if (tool.kind === "room") return room ? this.move(room, point) : this.draw(point);
    if (tool.kind !== "select") {
      if (!room) return { click: () => (editor.tool.value = SELECT) };
      const click = (): void => applyTool(editor, room);
      return tool.kind === "link" ? { ...this.connect(room), click } : { click };
    }
    const passage = linkAt(plan, point, this.reach);
    if (passage) return { click: () => editor.select({ list: "links", index: passage.index }) };
    return room ? this.move(room, point) : { click: () => editor.select(null) };
  }

  carry(figure: Figure): Drag {
    return {
      move: (to) => (this.editor.preview.value = { kind: "carry", look: figure.look, to }),
      drop: (to) => {
        const room = roomAt(this.plan, to, this.reach);
        if (room) putFigure(this.editor, figure, room.id);
      },
    };
  }

  private snap(point: Point): Point {
    return snapped(point, this.editor.snaps.value ? this.step : this.step / FINE_STEPS);
  }

  private placing(index: number, placeAt: (to: Point) => Place): Drag {
    return {
      move: (to) => (this.editor.preview.value = { kind: "place", index, place: placeAt(to) }),
      drop: (to) => {
        this.editor.edit((sheet) => placeRoom(sheet, index, placeAt(to)));
        this.editor.select({ list: "rooms", index });
      },
    };
  }

  private move({ at, size, index }: Listed<Room>, grip: Point): Drag {
    const placeAt = ([x, y]: Point): Place => ({
      at: this.snap([at[0] + x - grip[0], at[1] + y - grip[1]]),
      size,
    });
    const click = (): void => this.editor.select({ list: "rooms", index });
    return { ...this.placing(index, placeAt), click };
  }

  private resize({ at, size, index }: Listed<Room>, [across, down]: Point): Drag {
    const fixed: Point = [at[0] - (across * size[0]) / 2, at[1] - (down * size[1]) / 2];
    return this.placing(index, (to) => placeBetween(fixed, this.snap(to), this.step * 2));
  }

  private newPlace(point: Point): Place {
    return { at: this.snap(point), size: newRoomSize(this.plan) };
  }

  private draw(corner: Point): Drag {
    const placeAt = (to: Point): Place =>
      placeBetween(this.snap(corner), this.snap(to), this.step * 2);
    return {
      click: () => buildRoom(this.editor, this.newPlace(corner)),
      move: (to) => (this.editor.preview.value = { kind: "place", place: placeAt(to) }),
      drop: (to) => buildRoom(this.editor, placeAt(to)),
    };
  }

  /** Dropped on a room it makes a link, and on bare floor a linked room. */
  private connect(from: Room): Drag {
    return {
      move: (to) => (this.editor.preview.value = { kind: "link", from, to }),
      drop: (to) => {
        const room = roomAt(this.plan, to, this.reach);
        if (!room) buildRoom(this.editor, this.newPlace(to), from.id);
        else if (room.id !== from.id) link(this.editor, from.id, room.id);
      },
    };
  }

  private branch(from: Room, heading: Point): Drag {
    return { ...this.connect(from), click: () => buildBeside(this.editor, from, heading) };
  }
}
