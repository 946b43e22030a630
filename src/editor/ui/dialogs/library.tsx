/** The player's own maps, and every way to start another. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fetchMapBytes, fetchShelf } from "../../../ui/map-source.ts";
import { drawSeed } from "../../../ui/seeds.ts";
import { GENERATED_ROOMS, generateMap } from "../../../map/generate.ts";
import type { ShelfIndex } from "../../../map/shelf-index.ts";
import { pickFile } from "../../../ui/kit/files.ts";
import { messageOf } from "../../../ui/kit/notices.tsx";
import { fromBytes, PLAIN } from "../../../json/edit/file-bytes.ts";
import { EMPTY_MAP, FIRST_MAP } from "../../model/starters.ts";
import { GraphTrouble, type Opened, openFile, openText, troubleDialog } from "../opening.ts";
import { openAndKeep, openCopy, openDraft, OpenMap } from "../open-map.ts";
import { type Closing, DialogFrame } from "./dialog.tsx";
import { DraftList } from "./draft-list.tsx";

/** Runs one way of opening a map. Null means that the map-maker thought better of it. */
type Attempt = (open: () => Opened | Promise<Opened | null>) => void;

function submitted(handle: (fields: FormData) => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    handle(new FormData(event.currentTarget as HTMLFormElement));
  };
}

function Shipped({ attempt }: { attempt: Attempt }): JSX.Element {
  const [shelf, setShelf] = useState<ShelfIndex | string | null>(null);
  useEffect(() => void fetchShelf().then(setShelf, (error) => setShelf(messageOf(error))), []);
  if (typeof shelf === "string") return <p class="ed-help">{shelf}</p>;
  const copy = (id: string): void =>
    attempt(async () => ({ open: new OpenMap(fromBytes(await fetchMapBytes(id))) }));
  return (
    <div class="ed-chips">
      {shelf?.maps.map(({ id, name }) => (
        <button key={id} type="button" onClick={() => copy(id)}>
          {name}
        </button>
      ))}
    </div>
  );
}

function Generate({ attempt }: { attempt: Attempt }): JSX.Element {
  const { least, usual, most } = GENERATED_ROOMS;
  const generate = (fields: FormData): void =>
    attempt(() => {
      const seed = Number(fields.get("seed") || drawSeed());
      const text = generateMap({ seed, rooms: Number(fields.get("rooms")) });
      return { open: openAndKeep({ text, encoding: PLAIN }) };
    });
  return (
    <form class="ed-row" onSubmit={submitted(generate)}>
      <label class="ed-check">
        Rooms{" "}
        <input type="number" name="rooms" required min={least} max={most} defaultValue={usual} />
      </label>
      <label class="ed-check">
        Seed <input type="number" name="seed" min={0} max={2 ** 32 - 1} placeholder="any" />
      </label>
      <button type="submit">Generate</button>
    </form>
  );
}

interface ImportProps {
  attempt: Attempt;
  directed: boolean;
  onDirected: (directed: boolean) => void;
}

function Import({ attempt, directed, onDirected }: ImportProps): JSX.Element {
  const paste = (fields: FormData): void =>
    attempt(() => openText({ text: fields.get("graph") as string, encoding: PLAIN }, { directed }));
  return (
    <form onSubmit={submitted(paste)}>
      <p class="ed-help">
        Paste a map, or rooms and their links in JSON, Python, JavaScript, DOT, Mermaid or CSV. Open
        a file does the same.
      </p>
      <div class="ed-row">
        <textarea
          name="graph"
          required
          rows={2}
          aria-label="Graph to import"
          spellcheck={false}
          placeholder='{"hall": ["stage", "office"]}'
        />
        <button type="submit">Import</button>
      </div>
      <label class="ed-check">
        <input
          type="checkbox"
          checked={directed}
          onChange={({ currentTarget }) => onDirected(currentTarget.checked)}
        />
        Directed: a link listed once is one-way
      </label>
    </form>
  );
}

interface LibraryProps extends Closing {
  current: OpenMap;
  onOpen: (opened: Opened) => void;
}

export function Library({ current, onOpen, onClose }: LibraryProps): JSX.Element {
  const [trouble, setTrouble] = useState("");
  const [directed, setDirected] = useState(false);
  const attempt: Attempt = (open) => {
    (async () => open())().then(
      (opened) => opened && onOpen(opened),
      (error) => setTrouble(messageOf(error)),
    );
  };
  const browse = async (): Promise<Opened | null> => {
    // Any file: a graph's form is told from its content.
    const file = await pickFile("");
    try {
      return file && (await openFile(file, { directed }));
    } catch (error) {
      if (error instanceof GraphTrouble) return { open: current, dialog: troubleDialog(error) };
      throw error;
    }
  };
  const alert = trouble && (
    <p class="ed-note error" role="alert">
      {trouble}
    </p>
  );
  return (
    <DialogFrame wide title="Maps" actions={alert} onClose={onClose}>
      <div class="ed-columns">
        <div class="ed-form">
          <h3>Start a new one</h3>
          <div class="ed-chips">
            <button
              type="button"
              onClick={() => onOpen({ open: current, dialog: { kind: "make" } })}
            >
              Make a game
            </button>
            <button type="button" onClick={() => onOpen({ open: openCopy(FIRST_MAP) })}>
              Small building
            </button>
            <button type="button" onClick={() => onOpen({ open: openCopy(EMPTY_MAP) })}>
              Office alone
            </button>
            <button type="button" onClick={() => attempt(browse)}>
              Open a file
            </button>
          </div>
          <h3>Copy one of the game's</h3>
          <Shipped attempt={attempt} />
          <h3>Random building</h3>
          <Generate attempt={attempt} />
          <h3>Import a graph</h3>
          <Import attempt={attempt} directed={directed} onDirected={setDirected} />
        </div>
        <div class="ed-form">
          <h3>Your maps</h3>
          <DraftList
            current={current}
            onOpen={(id) =>
              id === current.keeper.id && current.state.value !== "outdated"
                ? onClose()
                : attempt(() => ({ open: openDraft(id) }))
            }
          />
        </div>
      </div>
    </DialogFrame>
  );
}
