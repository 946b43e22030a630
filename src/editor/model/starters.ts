/** What a new map begins as. */

export const EMPTY_MAP = `{
  "formatVersion": 1,
  "name": "My building",
  "rooms": [
    { "id": "office", "at": [0, 0], "size": [4, 3] }
  ],
  "links": [],
  "animatronics": []
}
`;

/** Playable as it is, with space all round to build on. */
export const FIRST_MAP = `{
  "formatVersion": 1,
  "name": "My first building",
  "rooms": [
    { "id": "lobby", "at": [0, -6], "size": [16, 3] },
    { "id": "workshop", "at": [0, -11], "size": [6, 3] },
    { "id": "left-hall", "at": [-6, -1], "size": [4, 5] },
    { "id": "right-hall", "at": [6, -1], "size": [4, 5] },
    { "id": "office", "at": [0, 0], "size": [4, 3] }
  ],
  "links": [
    { "from": "workshop", "to": "lobby" },
    { "from": "lobby", "to": "left-hall" },
    { "from": "lobby", "to": "right-hall" },
    { "from": "left-hall", "to": "office", "door": "left" },
    { "from": "right-hall", "to": "office", "door": "right" }
  ],
  "animatronics": [
    { "id": "freddy", "look": "bear", "start": "workshop", "behavior": "hunter" }
  ]
}
`;
