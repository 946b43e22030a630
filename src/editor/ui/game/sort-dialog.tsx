/** Offers a heap of files to the rooms, the cast and the calls. Using them is one step to undo. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { GAME_LIMITS, tooManyFiles } from "../../../games/limits.ts";
import { messageOf, notifyTrouble } from "../../../ui/kit/notices.tsx";
import type { Taken } from "../../files/take-in.ts";
import { isSeen, placeFiles, type Slot, slotsOf } from "../../model/file-slots.ts";
import { guessSlots, suggestedName } from "../../model/file-sorting.ts";
import type { Plan } from "../../model/plan.ts";
import { type Closing, DialogFrame } from "../dialogs/dialog.tsx";
import type { MapEditor } from "../map-editor.ts";
import { admit, readIn } from "./intake.ts";
import { useUrl } from "./stills.tsx";

interface Offer {
  taken: Taken;
  slot?: Slot;
  /** What the maker has typed for the room or the animatronic. */
  name?: string;
}

function nameIn({ taken, slot, name }: Offer): string | undefined {
  const isNamed = slot?.role === "room" || slot?.role === "figure";
  return isNamed ? (name ?? suggestedName(slot, taken.name)) : undefined;
}

interface CardProps {
  offer: Offer;
  /** Null while other files are still being read. */
  slots: Slot[] | null;
  onSlot: (slot: Slot | undefined) => void;
  onName: (name: string) => void;
}

function Card({ offer, slots, onSlot, onName }: CardProps): JSX.Element {
  const { taken, slot } = offer;
  const url = useUrl(taken.bytes);
  const name = nameIn(offer);
  return (
    <li class="ed-control">
      {taken.kind === "picture" ? (
        <img src={url} alt="" decoding="async" />
      ) : (
        <audio controls src={url} aria-label={taken.name} />
      )}
      <span class="ed-help">{taken.name}</span>
      {slots && (
        <select
          aria-label={`Place for ${taken.name}`}
          value={slot?.key ?? ""}
          onChange={({ currentTarget }) =>
            onSlot(slots.find(({ key }) => key === currentTarget.value))
          }
        >
          <option value="">(leave it out)</option>
          {slots
            .filter(({ kind }) => kind === taken.kind)
            .map(({ key, label, given }) => (
              <option value={key}>{given ? `${label} (replace)` : label}</option>
            ))}
        </select>
      )}
      {name !== undefined && (
        <label class="ed-row">
          <span class="faint">Call it</span>
          <input
            type="text"
            aria-label={`Call it, for ${taken.name}`}
            maxLength={40}
            value={name}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget }) => onName(currentTarget.value)}
          />
        </label>
      )}
    </li>
  );
}

interface SortProps extends Closing {
  editor: MapEditor;
  plan: Plan;
  files: File[];
}

export function SortDialog({ editor, plan, files, onClose }: SortProps): JSX.Element {
  const [offers, setOffers] = useState<Offer[]>([]);
  const [refusals, setRefusals] = useState<string[]>([]);
  const [ready, setReady] = useState(false);
  const slots = slotsOf(plan).filter((slot) => isSeen(plan, slot));
  const chosen = offers.filter((offer): offer is Offer & { slot: Slot } => !!offer.slot);
  const refuse = (why: string): void => setRefusals((others) => [...others, why]);

  async function readAll(left: AbortSignal): Promise<void> {
    if (files.length > GAME_LIMITS.files) throw tooManyFiles();
    const all: Taken[] = [];
    for (const file of files) {
      const result = await readIn(file);
      if (left.aborted) return;
      if (typeof result === "string") refuse(result);
      else all.push(result);
      setOffers(all.map((taken) => ({ taken })));
    }
    const keys = guessSlots(plan, all);
    setOffers(all.map((taken, at) => ({ taken, slot: slots.find(({ key }) => key === keys[at]) })));
  }

  useEffect(() => {
    const stop = new AbortController();
    void readAll(stop.signal)
      .catch((error) => refuse(messageOf(error)))
      .then(() => setReady(true));
    return () => stop.abort();
  }, []);

  /** Whichever file had that place gets this one's old place. */
  function move(offer: Offer, slot: Slot | undefined): void {
    const traded = (other: Offer): Offer =>
      slot && other.slot === slot ? { ...other, slot: offer.slot } : other;
    setOffers(offers.map((other) => (other === offer ? { ...offer, slot } : traded(other))));
  }

  function use(): void {
    try {
      const paths = admit(
        editor,
        chosen.map(({ taken }) => taken),
      );
      const placings = chosen.map((offer, at) => ({
        key: offer.slot.key,
        file: paths[at],
        name: nameIn(offer)?.trim(),
      }));
      if (!editor.edit((sheet) => placeFiles(sheet, placings))) return;
      editor.tab.value = "game";
      onClose();
    } catch (error) {
      notifyTrouble(error);
    }
  }

  const actions = (
    <>
      <span class="faint" role="status">
        {ready
          ? `${chosen.length} of ${files.length} placed`
          : `Reading ${Math.min(files.length, offers.length + refusals.length + 1)} of ${files.length}`}
      </span>
      {ready && chosen.length > 0 && (
        <button type="button" class="ed-play" onClick={use}>
          Use them
        </button>
      )}
    </>
  );
  return (
    <DialogFrame
      wide
      firm
      title="Where do they go?"
      actions={actions}
      closeLabel="Cancel"
      onClose={onClose}
    >
      <div class="ed-form">
        {refusals.map((why) => (
          <p class="ed-note error" role="alert">
            {why}
          </p>
        ))}
        <ul class="ed-offers">
          {offers.map((offer, at) => (
            <Card
              key={at}
              offer={offer}
              slots={ready ? slots : null}
              onSlot={(slot) => move(offer, slot)}
              onName={(name) => setOffers(offers.with(at, { ...offer, name }))}
            />
          ))}
        </ul>
      </div>
    </DialogFrame>
  );
}
