import { readFileSync } from "node:fs";
import { holdStill } from "../../src/editor/model/room-edits.ts";
import { type Sheet, sheetFrom } from "../../src/editor/model/sheet.ts";

export const PIZZERIA = readFileSync("rooms/pizzeria.json", "utf8");

export const SHORT = `{
  "rooms": [{ "id": "stage" }, { "id": "hall" }, { "id": "den" }, { "id": "office" }],
  "links": [{ "from": "stage", "to": "hall" }, { "from": "den", "to": "hall" }, { "from": "hall", "to": "office" }],
  "animatronics": [{ "id": "moth", "start": "stage", "behavior": "hunter" }]
}`;

/** Comments, trailing commas, tabs, CRLF, unknown fields, and every name typed carelessly. */
export const UNTIDY = `// keep: top
{
\t"Rooms ": [ // keep: rooms
\t\t{ "ID": "Stage", "mood": "keep: mood" },
\t\t/* keep: between */
\t\t{ "id": "West Hall", "AT": ["3", 4] }, // keep: after
\t\t{ "id": "__proto__", "at": null, },
\t\t{ "id": "Office" }
\t],
\t"links": [
\t\t{ "From": " stage", "to": "westhall" }
\t\t, { "from": "WEST HALL", "to": "office", "door": "Left" }
\t\t, { "from": "__proto__", "to": "stage" }
\t],
\t"animatronics": [
\t\t{ "id": "Moth", "start": "STAGE", "Behavior": "Route", "next": { "stage ": ["west hall"], "__proto__": ["stage"] }, "blockedTo": "stage" },
\t\t{ "id": "wasp", "start": "west hall", "behavior": "wanderer", "avoid": ["stage", "__proto__"] },
\t],
\t"nights": [{ "Levels": { "moth": "5", "WASP": [1, 2, 3, 4, 5, 6] } }],
\t"notes": "keep: notes",
}
`.replaceAll("\n", "\r\n");

/** Every way in which a trigger, a night or a challenge can name something. */
export const STORIED = `{
  "tools": { "seal": true },
  "rooms": [{ "id": "stage" }, { "id": "hall" }, { "id": "den" }, { "id": "loft" }, { "id": "office" }],
  "links": [
    { "from": "stage", "to": "hall", "sealable": true },
    { "from": "den", "to": "hall" },
    { "from": "loft", "to": "stage" },
    { "from": "hall", "to": "office", "door": "left" },
    { "from": "stage", "to": "office", "door": "right" }
  ],
  "animatronics": [
    { "id": "moth", "start": ["den", "loft"], "behavior": "hunter" },
    { "id": "wasp", "start": "stage", "behavior": "wanderer", "asleep": true }
  ],
  "nights": [{}, { "animatronics": { "moth": { "start": "den", "tell": "vague" } } }, { "flags": ["late"] }],
  "triggers": [
    { "when": { "hour": 3 }, "then": [{ "cut": ["hall", "DEN"] }, { "message": "Something fell." }] },
    { "when": { "watched": { "room": "den", "seconds": 2 }, "chance": 0.07 }, "then": [{ "wake": "wasp", "set": "seen" }] },
    { "when": { "night": [2, 3], "flag": "late" }, "then": [{ "move": { "who": "moth", "to": "den" } }] },
    { "when": { "night": 2, "in": { "who": "wasp", "room": "hall" } }, "then": [{ "level": { "who": "moth", "to": 9 } }] }
  ],
  "challenges": [{ "id": "swarm", "night": 3, "levels": { "wasp": 20 }, "animatronics": { "wasp": { "start": ["den"] } } }]
}`;

/** Makes an edit as the editor does. */
export function edited(text: string, edit: (sheet: Sheet) => string): string {
  const sheet = sheetFrom(text);
  return holdStill(sheet, edit(sheet));
}

export const planIn = (text: string) => sheetFrom(text).plan;
