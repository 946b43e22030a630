import { expect, test } from "vitest";
import { debrief } from "../../src/replay/debrief/debrief.ts";
import { type Part, type Scenario, scenario, type Sketch, TWO_HALLS } from "../night/scenario.ts";

function told(night: Scenario) {
  const { headline, details } = debrief(night.night.map, night.runUntilOver().log);
  return [headline, ...details].join(" ");
}

const LINE = ["stage - dining = hall - corner left office", "stage = attic"];

/** Bonnie steps every 5 s, reaches the corner at 15 s, and comes in at 22.5 s. */
const bonnie = (tools: Sketch["tools"], part: Partial<Part> = {}, others = {}) =>
  scenario(
    { links: LINE, tools },
    { bonnie: { behavior: "tracker", doorWait: [7.5, 7.5], ...part }, ...others },
  );
const mask = (night: Scenario, on = true) => night.send({ type: "mask", on });
const flash = (night: Scenario, on = true) => night.send({ type: "flash", on, door: "left" });
const seal = (night: Scenario, from = "dining", to = "hall", shut = true) =>
  night.watch(from).send({ type: "seal", from, to, shut });
const lure = (night: Scenario, room: string) => night.watch(room).send({ type: "lure", room });

test("a mask or a flashlight is advised where it is what stops that one", () => {
  const masked = () => bonnie({ doors: false, mask: true }, { stoppedBy: ["door", "mask"] });
  expect(told(masked())).toMatch(
    /left doorway.*7\.5 s to put on the mask\. Tip: .*put on the mask\.$/,
  );
  expect(told(mask(mask(masked().runTo(16)).runTo(20), false))).toMatch(
    "took it off 2.5 s too soon",
  );
  expect(told(mask(masked().runTo(16).watch("hall")))).toMatch("for the mask with the monitor up");
  const lit = () => bonnie({ flash: { batterySeconds: 1 } }, { stoppedBy: ["flash"] });
  expect(told(lit().shut("left"))).toMatch(
    /a door does not stop Bonnie\. Tip: .*hold the flashlight/,
  );
  expect(told(flash(lit()))).toMatch("The flashlight's battery had died 21.5 s before.");
});

test("a vague or a quiet tell is told as it was heard, and the tip names the camera", () => {
  expect(told(bonnie({}, { tell: "vague" }))).toMatch(
    /footsteps near the office\. It left you 7\.5 s to shut the left door.*Bonnie is in corner/,
  );
  expect(told(bonnie({}, { tell: "quiet" }))).toMatch(/and then silence\. It left you 12\.5 s/);
  // A door that was shut before it came there was not opened "too soon".
  const early = bonnie({}, { tell: "quiet" }).runTo(11).shut("left").runTo(12).open("left");
  expect(told(early)).toMatch("to shut it. Tip: Bonnie sounds only once");
});

test("a seal that was late, canceled, replaced or opened is told as that", () => {
  const night = () => bonnie({ seal: true }, { stoppedBy: [] });
  expect(told(night())).toMatch(
    "stops Bonnie. Seal the way between dining and hall ahead of Bonnie.",
  );
  expect(told(seal(night().runTo(9.5)))).toMatch(
    "through the way between dining and hall before it shut",
  );
  expect(told(seal(night()).runTo(0.5).lower())).toMatch(
    /You left the monitor before .* canceled it/,
  );
  expect(told(seal(seal(night()).runTo(2), "stage", "attic"))).toMatch(
    "A newer seal opened the way",
  );
  expect(told(seal(seal(night()).runTo(2), "dining", "hall", false))).toMatch(
    "You unsealed the way",
  );
});

test("a lure that drew it nearer, missed, or failed is told as that", () => {
  const night = (failsOneIn = 0) =>
    bonnie({ lure: { failsOneIn } }, { stoppedBy: [], lured: true });
  expect(told(night())).toMatch("Play the lure in hall while Bonnie is in corner.");
  expect(told(lure(night().shut("left").runTo(6), "hall"))).toMatch(
    "Your lure in hall drew Bonnie nearer.",
  );
  expect(told(lure(night().runTo(16), "stage"))).toMatch(
    "not in a room that Bonnie could step into",
  );
  expect(told(lure(night(1).runTo(16), "hall"))).toMatch("went unheeded");
});

test("a reboot at the wrong time, and a phantom's leap, are named", () => {
  const rebooting = () =>
    bonnie({ reboot: true }).runTo(18).send({ type: "reboot", system: "air" });
  expect(told(rebooting())).toMatch("You were busy rebooting the air.");
  expect(told(rebooting().shut("left"))).toMatch("You reached for it during a reboot.");
  const ghost = {
    behavior: "phantom",
    everySeconds: 0.1,
    restSeconds: 0,
    breaks: "cameras",
    drain: 30,
  };
  expect(told(bonnie({ reboot: true }, { tell: "quiet" }, { ghost }).watch("hall"))).toMatch(
    "Ghost had leaped and broken the cameras",
  );
  expect(told(bonnie({}, { level: 0 }, { ghost }).watch("hall"))).toMatch(
    /Ghost leaped at the power 3 times, at a cost of 88%\..*look away at once\.$/,
  );
});

test("a sleeper's tell is its box, and the time is what was left to wind it", () => {
  const night = () =>
    scenario(
      { ...TWO_HALLS, tools: { wind: true } },
      { puppet: { behavior: "sleeper", start: "cove" } },
    );
  expect(told(night().shut("left"))).toMatch(
    /the music box running down\. It left you 8\.0 s to wind it\. Tip: .*Wind the box on the camera in cove/,
  );
  const wind = (at: number) => night().runTo(at).watch("cove").send({ type: "wind", on: true });
  expect(told(wind(15).runFor(0.1).lower())).toMatch("You wound it, but only a little.");
  expect(told(wind(18))).toMatch("You began to wind it 1.0 s after Puppet woke.");
});

test("6 AM counts each way in which someone was turned away", () => {
  const night = bonnie(
    { power: false, mask: true, flash: true },
    { stoppedBy: ["door", "mask", "flash"], level: [20, 0, 0, 0, 0, 0] },
  );
  mask(mask(night).runUntilNext("blocked"), false);
  flash(flash(night.runUntilNext("waiting")).runUntilNext("blocked"), false);
  expect(told(night.runUntilNext("waiting").shut("left"))).toBe(
    "You made it to 6 AM. You shut Bonnie out once, fooled Bonnie with the mask once, and drove Bonnie off with the flashlight once.",
  );
});
