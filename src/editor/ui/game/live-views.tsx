/** A room's camera and the office, in the very pictures that a night shows, with their places to drag. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { manifest } from "../../../art/current.ts";
import { entryOf, figureNameOf, sceneNameOf } from "../../../art/manifest.ts";
import type { Point, Room } from "../../../building/game-map.ts";
import type { OwnEntrance, OwnSpot, RoomBackdrop } from "../../../building/own-art.ts";
import { type Door, DOORS } from "../../../core/vocabulary.ts";
import type { Path } from "../../../json/diagnostic.ts";
import { entranceOf, SCREEN, spotOf, USUAL_HEIGHT, USUAL_SPOTS } from "../../../own/layout.ts";
import { standingAt } from "../../../own/manifest/rooms.ts";
import { setDetail, type Slot } from "../../model/file-slots.ts";
import type { FormProps } from "../forms/field.tsx";
import type { MapEditor } from "../map-editor.ts";
import { Marker, type Nudge, within } from "./marker.tsx";
import { Still } from "./stills.tsx";

type ViewProps = FormProps & { slot: Slot };
type Opening = Required<OwnEntrance>;

/** Of a figure's box, to its height, in shares of the screen. */
const FIGURE_SHAPE = 0.28;

function change(editor: MapEditor, { key }: Slot, path: Path, value: unknown, run = false): void {
  editor.edit((sheet) => setDetail(sheet, key, path, value), run ? key + path.join() : undefined);
}

function nudgedSpot(spot: OwnSpot, { moved, grown }: Nudge): OwnSpot {
  const height = within((spot.height ?? USUAL_HEIGHT) + grown[1], 0.05, 3);
  const [x, y] = [spot.at[0] + moved[0], spot.at[1] + moved[1]];
  // Some of it always stays on the screen, to be dragged back by.
  return { ...spot, at: [within(x, 0, 1), within(y, 0.1, Math.min(2, 0.9 + height))], height };
}

export function CameraView({ editor, sheet, slot, room }: ViewProps & { room: Room }): JSX.Element {
  const [dragged, setDragged] = useState<{ place: number; spot: OwnSpot } | null>(null);
  const art = manifest.value;
  const scene = entryOf(art.scenes, sceneNameOf(art, room));
  const cast = sheet.plan.animatronics.toSorted(
    (a, b) => Number(b.starts.includes(room.id)) - Number(a.starts.includes(room.id)),
  );
  const given = (slot.given as RoomBackdrop).spots ?? [];
  const saved: OwnSpot[] = given.length > 0 ? given : USUAL_SPOTS.slice(0, 1);
  const spots = dragged ? saved.with(dragged.place, dragged.spot) : saved;
  const figures = spots.map((spot, place) => {
    const who = cast.find(({ id }) => id === spot.for) ?? cast.at(place % cast.length);
    const name = figureNameOf(art, who ?? { look: "bear" });
    const layer = entryOf(scene?.poses, name) ?? entryOf(art.figures, name)?.standing;
    return layer && standingAt(layer, spotOf(spot));
  });
  const another = USUAL_SPOTS.at(saved.length);
  return (
    <>
      <div class="ed-live" role="group" aria-label="Camera view" data-slot={slot.key}>
        {scene && <Still picture={scene.background} />}
        {figures
          .flatMap((layer) => layer ?? [])
          .toSorted((a, b) => a.spot.pixelsPerMeter - b.spot.pixelsPerMeter)
          .map((layer) => (
            <Still picture={layer} />
          ))}
        {scene?.veil && <Still picture={scene.veil} />}
        {spots.map(({ at: [x, y], height = USUAL_HEIGHT }, place) => (
          <Marker
            label={`Spot ${place + 1}`}
            value={saved[place]}
            center={[x, y - height / 2]}
            size={[FIGURE_SHAPE * height, height]}
            nudged={nudgedSpot}
            onDrag={(spot) => setDragged(spot && { place, spot })}
            onSet={(spot, byKey) => change(editor, slot, ["spots"], saved.with(place, spot), byKey)}
          />
        ))}
      </div>
      <p class="ed-help">Drag the figure onto open floor, and its corner to size it.</p>
      <div class="ed-chips">
        {another && (
          <button
            type="button"
            onClick={() => change(editor, slot, ["spots"], [...saved, another])}
          >
            Add a spot
          </button>
        )}
        {given.length > 1 && (
          <button
            type="button"
            onClick={() => change(editor, slot, ["spots", given.length - 1], undefined)}
          >
            Remove a spot
          </button>
        )}
      </div>
    </>
  );
}

/** The corner opposite the handle stays where it is. */
function nudgedOpening({ at, size }: Opening, { moved, grown }: Nudge): Opening {
  const [width, height] = size.map((side, axis) => within(side + grown[axis], 0.03, 1));
  const x = at[0] + moved[0] + (width - size[0]) / 2;
  const y = at[1] + moved[1] - (height - size[1]) / 2;
  return {
    at: [within(x, width / 2, 1 - width / 2), within(y, height / 2, 1 - height / 2)],
    size: [width, height],
  };
}

export function OfficeView({ editor, sheet, slot }: ViewProps): JSX.Element {
  const [dragged, setDragged] = useState<{ door: Door; opening: Opening } | null>(null);
  const { background } = manifest.value.offices[manifest.value.uses.office];
  const whole = { width: background.width, height: SCREEN.height };
  const { entrances } = slot.given as RoomBackdrop;
  const doors = DOORS.filter((door) => sheet.plan.links.some((link) => link.door === door));
  const openingOf = (door: Door): Opening => {
    const { x, y, width, height } = entranceOf(door, whole, entrances?.[door]).opening;
    const size: Point = [width / whole.width, height / whole.height];
    return { at: [x / whole.width + size[0] / 2, y / whole.height + size[1] / 2], size };
  };
  return (
    <>
      <div
        class="ed-live"
        role="group"
        aria-label="Office view"
        data-slot={slot.key}
        style={{ aspectRatio: `${whole.width} / ${whole.height}` }}
      >
        <Still picture={background} across={whole.width} />
        {doors.map((door) => {
          const { at, size } = dragged?.door === door ? dragged.opening : openingOf(door);
          return (
            <Marker
              key={door}
              label={`The ${door} entrance`}
              tag={door}
              value={openingOf(door)}
              center={at}
              size={size}
              nudged={nudgedOpening}
              onDrag={(opening) => setDragged(opening && { door, opening })}
              onSet={(opening, byKey) => change(editor, slot, ["entrances", door], opening, byKey)}
            />
          );
        })}
      </div>
      <p class="ed-help">Drag an entrance onto a doorway in the photo, and its corner to fit it.</p>
    </>
  );
}

/** In a room of the game, beside the middle of its jumpscare. */
export function FigureView({ sheet: { plan }, slot }: ViewProps): JSX.Element | null {
  const art = manifest.value;
  const who = plan.animatronics.find(({ id }) => id === slot.owner?.id);
  const figure = who && entryOf(art.figures, figureNameOf(art, who));
  const room = plan.rooms.find(({ id }) => id === who?.start);
  const scene = room && entryOf(art.scenes, sceneNameOf(art, room));
  if (!figure || !scene) return null;
  return (
    <div class="ed-pair" role="img" aria-label="On a camera, and in its jumpscare">
      <div class="ed-live" data-slot={slot.key}>
        <Still picture={scene.background} />
        <Still picture={standingAt(figure.standing, scene.spares[0])} />
        {scene.veil && <Still picture={scene.veil} />}
      </div>
      <div class="ed-live">
        <Still picture={figure.jumpscare[Math.floor(figure.jumpscare.length / 2)]} />
      </div>
    </div>
  );
}
