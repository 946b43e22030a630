/** Manifests with no files behind them, and a composer to play views to. */
import "../tool-ui/fake-page.ts";
import { jsonOf } from "../releases/recorded.ts";
import type { Manifest } from "../../src/art/manifest.ts";
import { DOORS, LOOKS, SCENES } from "../../src/core/vocabulary.ts";
import { loadMap } from "../../src/map/load.ts";
import { Night } from "../../src/night/night.ts";
import type { PlayerView, Sighting } from "../../src/night/player-view.ts";
import { screensOf } from "../../src/tool-ui/screens.ts";
import { type Comfort, FULL_EFFECTS } from "../../src/view/comfort.ts";
import { ShotComposer } from "../../src/view/shots/composer.ts";
import { artFor } from "../../src/view/art/map-art.ts";
import { type Draw, filesOf } from "../../src/view/shots/shot.ts";
import { equipped, PHANTOM, SLEEPER, WALKER } from "./equipped.ts";

const picture = (file: string, x = 0, y = 0, width = 1280, height = 720) => ({
  file,
  x,
  y,
  width,
  height,
});
const series = (name: string, length: number) =>
  Array.from({ length }, (_, frame) => picture(`${name}-${frame}`));
const each = <Key extends string, Value>(
  keys: readonly Key[],
  make: (key: Key, index: number) => Value,
) => Object.fromEntries(keys.map((key, index) => [key, make(key, index)])) as Record<Key, Value>;

const DOOR_X = { left: 20, right: 1340, vent: 680 };

export const ART: Manifest = {
  offices: {
    pizzeria: {
      background: picture("office", 0, 0, 1760),
      vent: picture("vent", 680, 0, 400, 200),
      doorways: each(DOORS, (door) => {
        const doorway = (name: string) =>
          picture(`${door}-${name}`, DOOR_X[door], 0, 400, door === "vent" ? 200 : 720);
        const buttonX = DOOR_X[door] + (door === "right" ? -120 : 460);
        const buttonY = door === "vent" ? 20 : 300;
        return {
          lit: doorway("lit"),
          visitors: each(LOOKS, doorway),
          slab: doorway("slab"),
          doorButton: picture(`${door}-door-button`, buttonX, buttonY, 60, 60),
          lightButton: picture(`${door}-light-button`, buttonX, buttonY + 70, 60, 60),
        };
      }),
      fan: [0, 1, 2, 3].map((frame) => picture(`fan-${frame}`, 900, 400, 100, 100)),
      blackout: picture("blackout", 0, 0, 1760),
      blackoutFace: picture("face", 20, 0, 400),
      blackoutFigure: "bear",
      dawn: picture("dawn"),
    },
  },
  scenes: each(SCENES, (scene) => ({
    background: picture(scene),
    layers: each(LOOKS, (look, index) => ({
      ...picture(`${scene}-${look}`, 100 + 250 * index, 200, 200, 400),
      spot: { x: 200 + 250 * index, y: 600, pixelsPerMeter: [200, 120, 240, 160][index] },
    })),
    spares: [{ x: 1100, y: 450, pixelsPerMeter: 100 }],
    lairs:
      scene === "cove"
        ? { fox: { stages: series("curtain", 3), gone: picture("curtain-3") } }
        : undefined,
    runs: scene.startsWith("hall-")
      ? { fox: { frames: series("run", 6), mirrored: scene === "hall-right" } }
      : undefined,
  })),
  figures: each(LOOKS, (look) => ({
    standing: { ...picture(look, 0, 0, 100, 200), spot: { x: 50, y: 200, pixelsPerMeter: 100 } },
    jumpscare: series(`scare-${look}`, 12),
  })),
  tools: {
    mask: picture("mask", 0, 0, 1280, 848),
    shutter: {
      curtain: picture("shutter", 0, 0, 272, 896),
      frame: picture("shutter-frame", 0, 0, 352),
      lamp: picture("shutter-lamp", 260, 130, 40, 40),
      travel: [720, 520],
    },
    box: {
      body: { ...picture("box", 0, 0, 140, 200), spot: { x: 70, y: 190, pixelsPerMeter: 100 } },
      rimY: 90,
      cranks: [0, 1, 2, 3].map((frame) => picture(`crank-${frame}`, 30, 100, 80, 80)),
    },
    beam: { throw: picture("beam", 0, 0, 512, 512), dust: picture("dust", 0, 0, 512, 512) },
    terminal: {
      case: picture("terminal", 240, 80, 800, 640),
      report: picture("report", 336, 416, 608, 168),
    },
    blank: picture("blank", 0, 0, 72, 80),
  },
  voices: {},
  title: { background: picture("title"), twitches: [] },
  uses: { office: "pizzeria", rooms: {}, animatronics: {}, calls: {} },
};

export const PIZZERIA = jsonOf("rooms/pizzeria.json");

/** The pizzeria, with these fields replaced. */
export function building(fields: object) {
  const { map, diagnostics } = loadMap(JSON.stringify({ ...PIZZERIA, nights: null, ...fields }));
  if (!map) throw new Error(diagnostics[0].message);
  return map;
}

export const mapArt = (fields: object = {}) => artFor(building(fields), ART);

/** An office with every tool, a sleeper, a phantom and pictures to show. */
export const fullyEquipped = (fields: object = {}) =>
  artFor(
    equipped({
      tools: { seal: true, lure: true, mask: true, flash: true, wind: true, reboot: true },
      animatronics: [{ ...WALKER, look: "fox" }, SLEEPER, PHANTOM],
      triggers: [{ when: { hour: 5 }, then: [{ picture: "bear" }, { picture: "dining" }] }],
      ...fields,
    }),
    ART,
  );

export const leapAt = (t: number): Partial<PlayerView> => ({
  cues: [{ t, kind: "leap", who: PHANTOM.id, distance: "far" }],
});

const MIDNIGHT = new Night(building({})).view();

export function view(fields: Partial<PlayerView> = {}): PlayerView {
  return { ...MIDNIGHT, ...fields };
}

export const seen = (...ids: string[]): Sighting[] => ids.map((who) => ({ who, room: "any" }));

export const FRAME_MS = 20;

export function composerFor(
  comfort: Partial<Comfort> = {},
  dressed = mapArt(),
  has = (_file: string) => true,
) {
  const composer = new ShotComposer(dressed, has, () => 0.1, screensOf(dressed.map));
  const compose = (fields: Partial<PlayerView>) =>
    composer.compose(view(fields), FRAME_MS, { ...FULL_EFFECTS, ...comfort });
  compose({});
  /** Every frame of holding that view. */
  const film = (fields: Partial<PlayerView>, forMs = 1000) =>
    Array.from({ length: forMs / FRAME_MS }, () => compose(fields));
  const hold = (fields: Partial<PlayerView>, forMs = 1000) => film(fields, forMs).at(-1)!;
  const files = (fields: Partial<PlayerView>, forMs = 1000) => filesOf(hold(fields, forMs));
  return { composer, film, hold, files };
}

export function find(shot: Draw[], name: string): Draw | undefined {
  return shot.find(({ source }) => Object.values(source).includes(name));
}
