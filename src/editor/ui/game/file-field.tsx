/** The part of a form that holds one picture or sound. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Point } from "../../../building/game-map.ts";
import type { Backdrop, Cutout, Loudness } from "../../../building/own-art.ts";
import type { FileKind } from "../../../games/formats.ts";
import { USUAL_FOCUS } from "../../../own/layout.ts";
import { pickFiles } from "../../../ui/kit/dropped.ts";
import { setDetail, setFile, type Slot } from "../../model/file-slots.ts";
import type { FormProps } from "../forms/field.tsx";
import { showing } from "../forms/focus.ts";
import { Notes, problemsUnder } from "../forms/notes.tsx";
import { IconButton } from "../icon.tsx";
import type { MapEditor } from "../map-editor.ts";
import { ACCEPTS, fillSlot } from "./intake.ts";
import { Marker, type Nudge, within } from "./marker.tsx";
import { Recorder } from "./recorder.tsx";
import { useUrl } from "./stills.tsx";

const USUAL_FACE: Point = [0.5, 0.2];

interface SourcesProps {
  kind: FileKind;
  filled: boolean;
  /** For a recording's file. */
  name?: string;
  onFile: (file: File) => void;
}

/** The ways to get a file, besides a drop. Only a touch screen is likely to have a camera at hand. */
export function Sources({ kind, filled, name = "", onFile }: SourcesProps): JSX.Element {
  const pick = (how?: "camera"): void =>
    void pickFiles(ACCEPTS[kind], how).then(([file]) => file && onFile(file));
  return (
    <>
      <button type="button" onClick={() => pick()}>
        {filled ? "Replace" : `Choose a ${kind}`}
      </button>
      {kind === "sound" && <Recorder name={name} onFile={onFile} />}
      {kind === "picture" && (
        <button type="button" class="ed-touch" onClick={() => pick("camera")}>
          Take a photo
        </button>
      )}
    </>
  );
}

interface DetailProps {
  editor: MapEditor;
  slot: Slot;
  url: string;
}

function setterOf({ editor, slot: { key } }: DetailProps) {
  return (name: string, value: unknown, run = false): void =>
    void editor.edit((sheet) => setDetail(sheet, key, [name], value), run ? key + name : undefined);
}

function nudgedPoint([x, y]: Point, { moved }: Nudge): Point {
  return [within(x + moved[0], 0, 1), within(y + moved[1], 0, 1)];
}

function PictureDetails(props: DetailProps): JSX.Element {
  const { slot, url } = props;
  const set = setterOf(props);
  const [dragged, setDragged] = useState<Point | null>(null);
  const { grade, removeBackground, face, focus } = slot.given as Cutout & Backdrop;
  const isFigure = slot.role === "figure" || slot.role === "jumpscare";
  const point = isFigure ? (face ?? USUAL_FACE) : (focus ?? USUAL_FOCUS);
  return (
    <div class="ed-details">
      <div class="ed-thumb">
        <img src={url} alt={slot.given?.file} draggable={false} />
        <Marker
          label={isFigure ? "Its face" : "The part that is kept"}
          value={point}
          center={dragged ?? point}
          nudged={nudgedPoint}
          onDrag={setDragged}
          onSet={(at, byKey) => set(isFigure ? "face" : "focus", at, byKey)}
        />
      </div>
      <div>
        <label class="ed-check">
          <input
            type="checkbox"
            checked={grade !== false}
            onChange={() => set("grade", grade === false ? undefined : false)}
          />
          Grade it to {slot.role === "ending" ? "dawn" : "night"}
        </label>
        {isFigure && (
          <select
            aria-label="Background"
            value={String(removeBackground ?? "")}
            onChange={({ currentTarget: { value } }) =>
              set("removeBackground", value ? value === "true" : undefined)
            }
          >
            <option value="">Remove white paper</option>
            <option value="true">Remove any background</option>
            <option value="false">Keep the background</option>
          </select>
        )}
        <p class="ed-help">
          {isFigure
            ? "If the jumpscare misses the face, drag the ring onto it."
            : "Drag the ring to the part that must not be cropped."}
        </p>
      </div>
    </div>
  );
}

function SoundDetails(props: DetailProps): JSX.Element {
  const { volume = 1 } = props.slot.given as Loudness;
  return (
    <>
      <audio controls src={props.url} volume={volume} aria-label={props.slot.given?.file} />
      <label class="ed-check">
        Volume
        <input
          type="range"
          min={0}
          max={1}
          step={0.05}
          value={volume}
          onInput={({ currentTarget: { valueAsNumber: now } }) =>
            setterOf(props)("volume", now < 1 ? now : undefined, true)
          }
        />
      </label>
    </>
  );
}

interface FileFieldProps extends FormProps {
  slot: Slot;
  label?: string;
  /** Shown while it is empty. */
  help?: string;
  /** What the game makes of the file, shown once there is one. */
  children?: ComponentChildren;
}

export function FileField(props: FileFieldProps): JSX.Element {
  const { editor, slot, label = slot.label, help, children } = props;
  const { key, kind, given, path } = slot;
  const url = useUrl(given && editor.files.bytesOf(given.file));
  const Details = kind === "picture" ? PictureDetails : SoundDetails;
  return (
    <div class="ed-file" role="group" aria-label={label} data-slot={key} {...showing(path)}>
      <div class="ed-chips">
        <span class="ed-file-label">{label}</span>
        <Sources
          kind={kind}
          filled={given !== undefined}
          name={key}
          onFile={(file) => void fillSlot(editor, slot, file)}
        />
        {given && (
          <IconButton
            icon="remove"
            label={`Remove ${given.file}`}
            onClick={() => editor.edit((sheet) => setFile(sheet, key, undefined))}
          />
        )}
      </div>
      {!slot.owner && slot.role !== "call" && <Notes problems={problemsUnder(editor, path)} />}
      {url && children}
      {url && <Details editor={editor} slot={slot} url={url} />}
      {!given && help && <p class="ed-help">{help}</p>}
    </div>
  );
}
