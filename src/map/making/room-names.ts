import type { Random } from "../../core/random.ts";
import type { Setting } from "../words.ts";

// prettier-ignore
const NAMES: Record<Setting, string[]> = {
  stage: ["Show Stage", "Bandstand", "Little Theater", "Music Hall", "Encore Stage"],
  dining: ["Dining Room", "Party Room", "Banquet Hall", "Birthday Room", "Food Court", "Lobby", "Ballroom", "Snack Bar"],
  cove: ["Pirate Cove", "Puppet Nook", "Shipwreck", "Story Cave", "Treasure Grotto"],
  backstage: ["Backstage", "Workshop", "Costume Room", "Spare Heads", "Prop Room", "Paint Shop", "Fitting Room", "Repair Bay"],
  closet: ["Supply Closet", "Lost and Found", "Coat Check", "Broom Closet", "Pantry", "Locker Room", "Records Room", "Balloon Store"],
  restrooms: ["Restrooms", "Washroom", "Laundry", "Staff Showers", "First Aid", "Mop Room"],
  kitchen: ["Kitchen", "Bakery", "Freezer", "Dish Room", "Cake Room", "Cold Store"],
  hall: ["Corridor", "Passage", "Stairwell", "Gallery", "Service Hall", "Mirror Hall", "Mural Hall", "Ramp", "Tunnel", "Ticket Line", "Walkway", "Landing"],
  corner: ["Corner", "Alcove", "Doorway"],
  arcade: ["Arcade", "Prize Counter", "Pinball Row", "Ball Pit", "Carousel", "Photo Booths", "Playroom", "Midway"],
  boiler: ["Boiler Room", "Fuse Room", "Pump Room", "Cellar", "Incinerator", "Generator", "Loading Dock"],
  vent: ["Air Duct", "Crawlspace", "Vent Shaft"],
};

// prettier-ignore
const EPITHETS = [
  "Old", "Flooded", "Unlit", "Lower", "Upper", "Sealed", "Burnt", "Cold", "Quiet", "Back", "Far",
  "Red", "Blue", "Green", "Yellow", "Leaking", "Empty", "Second", "Sunken", "Dusty", "Crooked",
  "Humming", "Unused", "Lost",
];

// prettier-ignore
const BUILDING_WORDS = [
  ["Jolly", "Sunny", "Lucky", "Merry", "Starlight", "Moonbeam", "Golden", "Happy", "Twinkle", "Sleepy"],
  ["Acres", "Harbor", "Hollow", "Junction", "Meadow", "Canyon", "Lagoon", "Pines", "Valley", "Island"],
  ["Funhouse", "Pizza Palace", "Family Diner", "Playland", "Party Barn", "Roller Rink", "Waffle Hall"],
];

export function buildingName(random: Random): string {
  return BUILDING_WORDS.map((words) => random.pick(words)).join(" ");
}

/** Gives out names that suit a setting, never the same one twice: the plain ones first. */
export function roomNamer(random: Random): (setting: Setting) => string {
  const unused = new Map<Setting, string[]>();
  let rounds = 0;
  const namesFor = (setting: Setting, suffix: string): string[] => {
    const plain = NAMES[setting].map((name) => name + suffix);
    const longer = plain.flatMap((name) => EPITHETS.map((epithet) => `${epithet} ${name}`));
    return [...random.shuffled(longer), ...random.shuffled(plain)];
  };
  return (setting) => {
    let names = unused.get(setting);
    if (!names?.length)
      unused.set(setting, (names = namesFor(setting, names ? ` ${++rounds + 1}` : "")));
    return names.pop() as string;
  };
}
