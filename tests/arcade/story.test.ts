import { expect, test } from "vitest";
import { runFor } from "../../src/arcade/rules/game.ts";
import { HEADINGS } from "../../src/arcade/rules/grid.ts";
import { scriptAfter } from "../../src/arcade/rules/story-script.ts";
import { tileOf } from "../../src/arcade/rules/story-set.ts";
import { Story } from "../../src/arcade/rules/story.ts";
import { Random } from "../../src/core/random.ts";
import { until } from "./drawn.ts";

const NIGHTS = [1, 2, 3, 4, 5, 6, 7, 20];

function finished(night: number) {
  const story = new Story(night);
  runFor(story, 60);
  return story;
}

test.each(NIGHTS)("the round after night %i plays itself in under a minute", (night) => {
  expect(finished(night).outcome).toBe("finished");
});

test.each(NIGHTS)("no keys make the round after night %i last a minute", (night) => {
  for (const seed of [0, 1, 2, 3, 4, 5]) {
    const [story, random] = [new Story(night), new Random(seed, "keys")];
    for (let half = 0; half < 120; half++) {
      story.guard.held = [HEADINGS[seed] ?? random.pick(HEADINGS)];
      story.guard.steer(story.guard.held[0]);
      runFor(story, 0.5);
    }
    expect(story.outcome).toBe("finished");
  }
});

test.each(NIGHTS)("each line after night %i stays long enough to be read", (night) => {
  const story = new Story(night);
  for (const beat of story.script.beats) {
    const shownMs = until(story, () => story.beat !== beat || story.outcome !== null);
    expect(shownMs).toBeGreaterThanOrEqual(1800);
  }
});

test("a round can be skipped", () => {
  const story = new Story(4);
  story.quit();
  expect(story.outcome).toBe("skipped");
});

test("each round leaves its piece of the story on the stage", () => {
  expect(finished(1).scenery.cards).toBe(0);
  expect(finished(2).scenery).toMatchObject({ dark: true, candle: true });
  expect([...finished(2).actors.keys()]).toEqual(["rabbit", "bear", "chicken", "fox"]);
  expect(finished(3).scenery.hat).toBe("bear");
  expect(finished(4).guard.tile).toBe(tileOf("seat"));
  expect(finished(4).scenery.hat).toBe("player");
  expect(finished(5).scenery.wire).toBe(true);
  expect(finished(6).scenery).toMatchObject({ candle: false, asleep: true, cards: 2 });
  expect(scriptAfter(7).title).toBe("Morning rounds");
});
