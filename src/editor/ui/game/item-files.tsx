/** The files in the forms of a room and an animatronic. */
import type { JSX } from "preact";
import { behaviorOf } from "../../../behaviors/registry.ts";
import type { Animatronic, Room } from "../../../building/game-map.ts";
import type { FigureCutout } from "../../../building/own-art.ts";
import type { Path } from "../../../json/diagnostic.ts";
import { pickFiles } from "../../../ui/kit/dropped.ts";
import { isSeen, setDetail, type Slot, slotsOfItem } from "../../model/file-slots.ts";
import { type Listed, roomOf } from "../../model/plan.ts";
import type { FormProps } from "../forms/field.tsx";
import { RoomSelect } from "../forms/room-pickers.tsx";
import { IconButton } from "../icon.tsx";
import { FileField, Sources } from "./file-field.tsx";
import { ACCEPTS, takeFile } from "./intake.ts";
import { CameraView, FigureView, OfficeView } from "./live-views.tsx";
import { useUrl } from "./stills.tsx";

export function RoomFiles({ room, ...form }: FormProps & { room: Listed<Room> }): JSX.Element {
  const { plan } = form.sheet;
  const [slot] = slotsOfItem(plan, { list: "rooms", index: room.index });
  return (
    <FileField {...form} slot={slot} label="Photo">
      {slot.role === "office" ? (
        <OfficeView {...form} slot={slot} />
      ) : isSeen(plan, slot) ? (
        <CameraView {...form} slot={slot} room={room} />
      ) : (
        <p class="ed-note warning">No camera shows this room, so players will not see it.</p>
      )}
    </FileField>
  );
}

type PoseProps = FormProps & { slot: Slot };

function takePose({ editor, slot }: PoseProps, detail: Path, file: File): Promise<void> {
  return takeFile(editor, file, "picture", (sheet, path) =>
    setDetail(sheet, slot.key, detail, path),
  );
}

function Pose(props: PoseProps & { label: string; detail: Path; file?: string }): JSX.Element {
  const { editor, slot, label, detail, file } = props;
  const url = useUrl(file === undefined ? undefined : editor.files.bytesOf(file));
  return (
    <div class="ed-chips ed-pose" role="group" aria-label={label}>
      {url && <img src={url} alt={file} />}
      <span class="ed-file-label">{label}</span>
      <Sources kind="picture" filled={!!file} onFile={(got) => void takePose(props, detail, got)} />
      {file && (
        <IconButton
          icon="remove"
          label={`Remove ${file}`}
          onClick={() => editor.edit((sheet) => setDetail(sheet, slot.key, detail, undefined))}
        />
      )}
    </div>
  );
}

/** Its other pictures: one for a room, and one for each stage as it stirs. */
function Poses({ member, ...props }: PoseProps & { member: Animatronic }): JSX.Element {
  const { plan } = props.sheet;
  const { rooms = {}, stages = [] } = props.slot.given as FigureCutout;
  const stageCount = behaviorOf(member).stages?.(member.settings) ?? 0;
  const shown = stages.length < stageCount ? [...stages, undefined] : stages;
  const choose = async (id: string): Promise<void> => {
    const [file] = await pickFiles(ACCEPTS.picture);
    if (file) await takePose(props, ["rooms", id], file);
  };
  return (
    <>
      {shown.map((file, stage) => (
        <Pose {...props} label={`Stage ${stage + 1}`} detail={["stages", stage]} file={file} />
      ))}
      {Object.entries(rooms).map(([id, file]) => (
        <Pose
          {...props}
          label={`In ${roomOf(plan, id)?.name}`}
          detail={["rooms", id]}
          file={file}
        />
      ))}
      <RoomSelect
        aria-label="Another picture for one room"
        none="another picture for one room…"
        rooms={plan.rooms.filter(({ id }) => id !== plan.office && !Object.hasOwn(rooms, id))}
        onChoose={(id) => id && void choose(id)}
      />
    </>
  );
}

type CastProps = FormProps & { member: Listed<Animatronic> };

export function CastPicture({ member, ...form }: CastProps): JSX.Element {
  const [slot] = slotsOfItem(form.sheet.plan, { list: "animatronics", index: member.index });
  return (
    <FileField {...form} slot={slot} label="Picture">
      <FigureView {...form} slot={slot} />
    </FileField>
  );
}

export function CastFiles({ member, ...form }: CastProps): JSX.Element {
  const item = { list: "animatronics", index: member.index } as const;
  const [figure, jumpscare, scream, footsteps] = slotsOfItem(form.sheet.plan, item);
  return (
    <>
      <h3>More files of its own</h3>
      <FileField
        {...form}
        slot={jumpscare}
        label="Jumpscare"
        help="One still, which the game animates. Without it, its picture serves."
      />
      <FileField {...form} slot={scream} label="Scream" />
      <FileField {...form} slot={footsteps} label="Footsteps" />
      {figure.given && <Poses {...form} slot={figure} member={member} />}
    </>
  );
}
