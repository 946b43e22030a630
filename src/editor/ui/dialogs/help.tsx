import type { JSX } from "preact";
import { type Closing, DialogFrame } from "./dialog.tsx";

const TOPICS: Record<string, [how: string, does: string][]> = {
  "Mouse or touch": [
    ["Click a +", "Add a linked room"],
    ["Drag a +", "Link to another room"],
    ["Drag a room", "Move it"],
    ["Drag a corner", "Resize it"],
    ["Drag a face", "Choose where it starts"],
    ["Drag its +", "Add a room to start in"],
    ["Click a link", "Its seal, door, trigger"],
    ["Drag the floor", "Pan"],
    ["Wheel or pinch", "Zoom"],
    ["Drop a file", "Open a map or a graph"],
  ],
  "Keys on the plan": [
    ["Arrows", "Choose a room"],
    ["Shift or Alt+arrows", "Move or resize it"],
    ["N", "Add a linked room"],
    ["L, arrows, Enter", "Link two rooms"],
    ["K", "Choose a link"],
    ["S, D, X", "Its seal, door, trigger"],
    ["Enter or F2", "Go to its form"],
    ["Del", "Delete"],
    ["V, R, G, T", "Select, room, snap, tidy"],
    ["+, -, 0", "Zoom in, out, to fit"],
  ],
  "Keys anywhere": [
    ["F4", "Play, and come back"],
    ["Ctrl+Z, Ctrl+Y", "Undo, redo"],
    ["Ctrl+S, Ctrl+O", "Download, your maps"],
    ["Esc", "Back to the plan"],
    ["Ctrl+Space", "Complete, in the text"],
    ["Ctrl+F", "Find, in the text"],
  ],
};

export function Help({ onClose }: Closing): JSX.Element {
  return (
    <DialogFrame wide title="How to build" onClose={onClose}>
      <div class="ed-columns" tabindex={0} role="group" aria-label="Controls">
        {Object.entries(TOPICS).map(([topic, rows]) => (
          <div>
            <h3>{topic}</h3>
            <dl class="ed-keys">
              {rows.map(([how, does]) => (
                <>
                  <dt>{how}</dt>
                  <dd>{does}</dd>
                </>
              ))}
            </dl>
          </div>
        ))}
      </div>
    </DialogFrame>
  );
}
