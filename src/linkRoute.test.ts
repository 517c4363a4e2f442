import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SAMPLES } from "./formats/links.testing.ts";
import { routeIn } from "./linkRoute.ts";

const SITE = "https://school.example/games/";
const SCREENS = ["history/1x9k-Zq4", "snake", "lab", "lab/snake/bot", "caper/editor"];
const isScreen = (route) => SCREENS.includes(route);

const ROUTES = [
  ...SCREENS,
  "room/BCD234",
  `level/${SAMPLES.level}`,
  `replay/${SAMPLES.replay}`,
  `challenge/${SAMPLES.caperChallenge}`,
];

const wrapped = (url) => `https://scanner.example/?url=${encodeURIComponent(url)}&data=05%7C02`;
const TAILS = ["&fbclid=x", "?x=1", "/?utm_source=a/b", "#_=_", ".", ").", "%22,", "…", "_", "%E2"];

const JOURNEYS = {
  "as a hash": (route) => `#/${route}`,
  "without the slash": (route) => `#${route}`,
  "with a bang": (route) => `${SITE}#!/${route}`,
  "after a query": (route) => `${SITE}?fbclid=x#/${route}`,
  "in a message": (route) => `Game #2: <${SITE}#/${route}> see you`,
  "before more words": (route) => `${SITE}#/${route} see you`,
  "before another line": (route) => `${SITE}#/${route}\r\nThanks`,
  "in Markdown": (route) => `[${SITE}#/${route}](${SITE}#/${route})`,
  "with a capital": (route) => `#/${route.replace(/^[a-z]+/, (word) => word.toUpperCase())}`,
  "percent-encoded": (route) => SITE + encodeURIComponent(`#/${route}`),
  "through two scanners": (route) => wrapped(wrapped(`${SITE}#/${route}`)),
  "with a star for the hash": (route) => `https://scanner.example/__${SITE}*/${route}__;Iw!!x$`,
  "with unseen marks": (route) => `#/\u200e${[...route].join("\u200b")}%C2%AD`,
};

describe.each(ROUTES.map((route) => [route.slice(0, 16), route]))("%s", (_, route) => {
  test("is found whatever happened on its way", () => {
    for (const [name, journey] of Object.entries(JOURNEYS)) {
      expect(routeIn(journey(route), isScreen), name).toBe(route);
    }
  });

  test("is found before any tail", () => {
    for (const tail of TAILS) expect(routeIn(`${SITE}#/${route}${tail}`), tail).toBe(route);
  });

  test("is found in a line folded anywhere", () => {
    for (const fold of ["\n", "%0D%0A", "\r\n> > ", "=\r\n", " "]) {
      for (let at = 1; at < route.length; at++) {
        expect(routeIn(`#/${route.slice(0, at)}${fold}${route.slice(at)}`, isScreen)).toBe(route);
      }
    }
  });
});

test.each([
  ["#/", ""],
  ["#/?x=1", ""],
  ["#_=_", ""],
  ["#/Lab/Snake/BOT/", "lab/snake/bot"],
  ["#/nowhere", "nowhere"],
  [" bcd-234\n", "room/BCD234"],
  ["#/room/bcd%20234", "room/BCD234"],
  ["#/room/BCD2345", "room/BCD2345"],
  [`level/${SAMPLES.level}`, `level/${SAMPLES.level}`],
  ["#/level/1czy8_PD&fbclid=x", "level/1czy8_PD"],
  ["", null],
  ["see you at five", null],
  [SITE, null],
])("text %# gives its route", (pasted, route) => {
  expect(routeIn(pasted)).toBe(route);
});

test("any text gives a route that reads as itself, or none", () => {
  const piece = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("#/", "%", "room/", "a/1"));
  const property = fc.property(fc.array(piece), (pieces) => {
    const route = routeIn(pieces.join(""));
    if (route !== null) expect(routeIn(`#/${route}`)).toBe(route);
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});
