import { expect, test } from "vitest";
import { storageRisk } from "../../src/ui/storage-risk.ts";

const WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)";
const SAFARI = `Mozilla/5.0 (Macintosh) ${WEBKIT} Version/18.0 Safari/605.1.15`;
const CHROME_ON_IPHONE = `Mozilla/5.0 (iPhone) ${WEBKIT} CriOS/130.0 Mobile/15E148 Safari/604.1`;
const CHROME =
  "Mozilla/5.0 (X11) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0 Safari/537.36";
const FIREFOX = "Mozilla/5.0 (X11; rv:128.0) Gecko/20100101 Firefox/128.0";

const riskIn = (userAgent: string, rest = {}) =>
  storageRisk({ userAgent, framed: false, installed: false, persisted: false, ...rest });

test.each([SAFARI, CHROME_ON_IPHONE])("WebKit is warned of, unless it keeps the save", (agent) => {
  expect(riskIn(agent)).toContain("seven days");
  expect(riskIn(agent, { framed: true, persisted: true })).toContain("when it closes");
  expect(riskIn(agent, { installed: true })).toBeNull();
  expect(riskIn(agent, { persisted: true })).toBeNull();
});

test.each([CHROME, FIREFOX])("other engines get no warning", (agent) => {
  expect([riskIn(agent), riskIn(agent, { framed: true })]).toEqual([null, null]);
});
