/** That each link opens its page is tested in a browser: e2e/teachers.spec.ts. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sum } from "../../../../arena/statistics.ts";
import { teacherMessages } from "../../../../messages/lab/teachers.ts";
import { LANGUAGES } from "../../../../messages/language.ts";
import { piecesOf } from "./pieces.ts";

const files = readdirSync("src/messages", { recursive: true }).filter((path) =>
  path.endsWith(".ts"),
);
const planFiles = files.filter((path) => path.endsWith("classPlans.ts"));
const modules = await Promise.all(planFiles.map((path) => import(`../../../../messages/${path}`)));

const plansIn = (language) => modules.flatMap(({ classPlans }) => classPlans[language]);

function textsIn(value) {
  return typeof value === "string" ? [value] : Object.values(value).flatMap(textsIn);
}

function piecesIn(language, kind) {
  const texts = textsIn([teacherMessages[language], plansIn(language)]);
  return texts.flatMap(piecesOf).filter((piece) => piece.kind === kind);
}

test("a text is split at its marks", () => {
  expect(piecesOf("On [home](), press **Go** (or `go`).")).toMatchObject([
    { kind: "plain", words: "On " },
    { kind: "link", words: "home", address: "#/" },
    { kind: "plain", words: ", press " },
    { kind: "name", words: "Go" },
    { kind: "plain", words: " (or " },
    { kind: "code", words: "go" },
    { kind: "plain", words: ")." },
  ]);
});

test.each(LANGUAGES)("there are four lessons of 50 minutes in %s", (language) => {
  const plans = plansIn(language);
  expect(plans.map(({ number }) => number).sort()).toEqual([1, 2, 3, 4]);
  for (const { steps } of plans) expect(sum(steps.map(([minutes]) => minutes))).toBe(50);
});

test("both languages have the same links and commands", () => {
  const addressesIn = (language) => piecesIn(language, "link").map(({ address }) => address);
  expect(addressesIn("pt-BR")).toEqual(addressesIn("en"));
  expect(piecesIn("pt-BR", "code")).toEqual(piecesIn("en", "code"));
});

test.each(LANGUAGES)("each button and mission is called as elsewhere in %s", (language) => {
  const elsewhere = files
    .filter((path) => !/classPlans|teachers|test/.test(path))
    .map((path) => readFileSync(join("src/messages", path), "utf8"))
    .join();
  const missions = piecesIn(language, "link").filter(({ address }) => /missions\//.test(address));
  const names = [...piecesIn(language, "name"), ...missions].map(({ words }) => words);

  expect(names).not.toEqual([]);
  expect(names.filter((name) => !elsewhere.includes(`"${name}"`))).toEqual([]);
});
