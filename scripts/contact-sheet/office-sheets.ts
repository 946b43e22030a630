/** The sheets of the office, the endings and the tools. */
import { type Door, DOORS, LOOKS } from "../../src/core/vocabulary.ts";
import {
  building,
  type Cell,
  cell,
  QUIET,
  secondOf,
  type Sheet,
  STUDIO,
  watching,
} from "./cells.ts";

const TURNS: Record<Door, number> = { left: -1, right: 1, vent: 0 };
const FOX_DEN = building(["cove", "dining", "hall-left", "hall-right"], {
  animatronics: ["fox", "rabbit"].map((id) => ({
    id,
    look: id,
    start: "cove",
    behavior: "runner",
  })),
});

export const OFFICE_SHEETS: Sheet[] = [
  ...DOORS.map(doorSheet),
  runSheet(),
  endingSheet(),
  ...toolSheets(),
];

function doorSheet(door: Door): Sheet {
  const companies = [...LOOKS.map((look) => [look]), ["rabbit", "chicken"], [...LOOKS]];
  const cells = companies.flatMap((ids) =>
    [[], [door]].map((shut) => {
      const seen = ids.map((who) => ({ who, room: door }));
      return cell(ids.join(", "), { light: door, shut, seen }, 500, TURNS[door]);
    }),
  );
  return { name: `door-${door}`, map: STUDIO, columns: 4, cells };
}

function runSheet(): Sheet {
  const running = (who: string, room: string, atMs: number): Cell =>
    cell(`${who} running, ${atMs} ms`, watching(room, [who], { running: true }), atMs);
  const stages = (who: string): Cell[] =>
    [0, 1, 2].map((stage) => cell(`${who} at stage ${stage}`, watching("cove", [who], { stage })));
  const cells = [
    ...stages("fox"),
    cell("gone", watching("cove", [])),
    ...stages("rabbit"),
    running("rabbit", "dining", 900),
    ...[250, 600, 1900].map((atMs) => running("fox", "hall-left", atMs)),
    running("fox", "hall-right", 600),
  ];
  return { name: "runners", map: FOX_DEN, columns: 4, cells };
}

function endingSheet(): Sheet {
  const scares = [120, 400, 1000].flatMap((atMs) =>
    LOOKS.map((who) =>
      cell(`${who}, ${atMs} ms`, { outcome: "caught", caught: { who, door: "left" } }, atMs),
    ),
  );
  const cells = [
    ...scares,
    cell("tinted", { outcome: "caught", caught: { who: secondOf("bear"), door: "left" } }),
    cell("lights dying", { outcome: "power-out" }, 600),
    cell("music box", { outcome: "power-out" }, 3200),
    cell("6 AM", { outcome: "survived" }, 4000),
  ];
  return { name: "endings", map: STUDIO, columns: LOOKS.length, cellWidth: 400, cells };
}

function toolSheets(): Sheet[] {
  const map = building(["backstage", "dining"], {
    tools: {
      doors: { at: ["right"] },
      lights: false,
      seal: true,
      mask: true,
      flash: true,
      wind: true,
      reboot: true,
    },
    animatronics: [
      ...LOOKS.map((id) => ({ id, look: id, start: "dining", behavior: "wanderer" })),
      { id: "sleeper", start: "dining again", behavior: "sleeper" },
      ...LOOKS.map((look) => ({
        id: `phantom ${look}`,
        look,
        start: "dining",
        behavior: "phantom",
      })),
    ],
    triggers: [{ when: {}, then: [{ picture: "bear" }, { picture: "cove" }] }],
  });
  const after = (shown: Cell): Cell => ({ ...shown, before: QUIET });
  const beam = (flash: Door, ...ids: string[]): Cell =>
    cell(
      `beam: ${flash}`,
      { flash, seen: ids.map((who) => ({ who, room: flash })) },
      500,
      TURNS[flash],
    );
  const dining = watching("dining", ["bear", "fox"]);
  const link: [string, string] = ["dining", "dining again"];
  const tools = [
    beam("left"),
    beam("right", "chicken"),
    beam("vent", "fox"),
    cell("beam: camera", { ...dining, flash: "camera" }),
    cell(
      "beam: dying",
      { flash: "right", battery: 5, seen: [{ who: "bear", room: "right" }] },
      500,
      1,
    ),
    cell("beam: dying", { ...dining, flash: "camera", battery: 5 }),
    after(cell("mask coming down", { mask: true }, 130)),
    cell("mask", { mask: true }, 700),
    cell("sealing", { ...dining, sealing: link }, 600),
    cell("sealed", { ...watching("dining again", []), sealed: [link] }),
    cell("worn cameras", { ...dining, wear: { cameras: 95 } }, 1900),
    cell("rolling", { ...dining, wear: { cameras: 95 } }, 3000),
    cell("bad air", { failed: ["air"] }, 2000),
    cell("bad air", { ...dining, failed: ["air"] }, 2000),
    cell("reboot", { rebooting: { system: "cameras", secondsLeft: 1.5 } }),
  ];
  const leap = { t: 1, kind: "leap", who: "phantom rabbit", distance: "far" } as const;
  const haunts = [
    ...[100, 45, 0].map((wound) =>
      cell(`box at ${wound}%`, watching("dining again", ["sleeper"], { wound })),
    ),
    cell("sleeper up", watching("dining again", ["sleeper"], { running: true }), 900),
    ...LOOKS.map((look) =>
      cell(`phantom ${look}`, watching("dining", [`phantom ${look}`], { phantom: true })),
    ),
    cell("leap", { ...dining, cues: [leap] }, 250),
    ...(["bear", "cove"] as const).map((picture) =>
      cell(`picture: ${picture}`, { notices: [{ t: 1, picture }] }, 250),
    ),
  ];
  return Object.entries({ tools, haunts }).map(([name, cells]) => ({
    name,
    map,
    columns: 3,
    cells,
  }));
}
