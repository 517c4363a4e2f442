import { afterEach, expect, test } from "vitest";
import { findSyntaxProblem } from "../../../../../botCode/syntaxProblem.ts";
import { formatBotLink, parseBotLink } from "../../../../../formats/botLink.ts";
import { LONGEST_LINK } from "../../../../../formats/link.ts";
import { routeIn } from "../../../../../linkRoute.ts";
import { LANGUAGES } from "../../../../../messages/language.ts";
import { program as battleship } from "../../../../games/battleship/missions/program.ts";
import { program as caper } from "../../../../games/caper/missions/program.ts";
import { program as snake } from "../../../../games/snake/missions/ownGame/program.ts";
import { program as tictactoe } from "../../../../games/tictactoe/missions/program.ts";
import { risksErasure } from "../../../../kit/offline/erasure.ts";
import { replaceEntries } from "../../../../kit/storage.testing.ts";
import { entryKeys } from "../../../../kit/storage.ts";
import { checkEntries, entriesToBackUp } from "../../../../play/backupPart.ts";
import { wholeProgram } from "../../../../play/missions/program.ts";
import { botStore } from "../../bot/kept/botStore.ts";
import { finishedGame } from "./finishedGame.ts";
import { claimUnnamed, gameStore } from "./gameStore.ts";

const programs = [battleship, caper, snake, tictactoe];
const OWN = { game: "snake", name: "Cobra gulosa", author: "João", code: "// mine" };

afterEach(() => replaceEntries([]));

test("each finished game fits in a link, with half of it to spare", () => {
  for (const program of programs) {
    for (const language of LANGUAGES) {
      const shared = { ...OWN, code: wholeProgram(program, language) };
      const data = formatBotLink(shared);
      expect(data.length).toBeLessThan(LONGEST_LINK / 2);
      expect(routeIn(`Joga aí: recreio#/game/${data}!`)).toBe(`game/${data}`);
      expect(parseBotLink(data)).toEqual(shared);
    }
  }
});

test("the finished game has the pupil's parts, but for one whose helper's name is taken", () => {
  const [program] = programs;
  const helpers = ["const helper = 1;", "const helper = 2;", "const other = 3;"];
  const passed = Object.fromEntries(
    helpers.map((helper, index) => {
      const { id, texts } = program.missions[index];
      return [id, `${helper}\n${texts.en.solution}`];
    }),
  );
  const code = finishedGame(program, "en", passed);
  expect(helpers.map((helper) => code.includes(helper))).toEqual([true, false, true]);
  expect(findSyntaxProblem(code)).toBeNull();
});

test("an own game is no bot, is worth a warning in Safari, and comes back from a backup", () => {
  gameStore.add(gameStore.make(OWN));
  expect(botStore.of("snake")).toEqual([]);
  const visitor = { vendor: "Apple", isInstalled: false, storedKeys: entryKeys(), gameKeys: [] };
  expect(risksErasure(visitor)).toBe(true);

  const backup = entriesToBackUp([gameStore.backupPart]);
  replaceEntries([]);
  expect(gameStore.of("snake")).toEqual([]);
  for (const merge of checkEntries([gameStore.backupPart], backup)) merge([]);
  expect(gameStore.of("snake")).toMatchObject([OWN]);
});

test("whoever gives their name gets the unsigned games, and nobody else's", () => {
  for (const author of ["", "Rui"]) gameStore.add(gameStore.make({ ...OWN, author }));
  claimUnnamed("Ana");
  expect(gameStore.of("snake").map(({ author }) => author)).toEqual(["Ana", "Rui"]);
});
