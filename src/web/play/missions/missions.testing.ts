/** Runs missions in this thread, with no aids: code that never ends would hang the test. */
import { transform } from "sucrase";
import { describe, expect, test } from "vitest";
import { botLibrary } from "../../../botLibrary.ts";
import { botRandom } from "../../../core/bots.ts";
import { LANGUAGES } from "../../../messages/language.ts";
import { CodeError } from "./mission.ts";
import { missionProgram, wholeProgram } from "./program.ts";
import { packValue, unpackValue } from "./values.ts";

/** A module's text as a loaded `PupilCode`. With `wholeProgram`, it also plays a game or a twist. */
export async function runInNode(source, firstSeed = 1) {
  const { code: body } = transform(source, { transforms: ["imports"], disableESTransforms: true });
  const run = new Function("exports", "require", "Math", body);
  let exported = {};
  let random = botRandom(firstSeed);

  async function attempt(action) {
    try {
      return await action();
    } catch (error) {
      throw new CodeError(String(error));
    }
  }
  const code = {
    load: (seed = 1) =>
      attempt(() => {
        exported = {};
        random = botRandom(seed);
        run(exported, () => botLibrary(random), Object.create(Math, { random: { value: random } }));
      }),
    call: (name, ...args) =>
      attempt(async () => {
        const copies = structuredClone(args);
        if (name === "default") copies.push(random);
        return unpackValue(packValue(await exported[name](...copies)));
      }),
  };
  await code.load(firstSeed);
  return code;
}

function wordsOf(failure, language) {
  const { asked, expected, got, advice = "" } = failure.texts[language];
  return [asked, expected, got, advice].join("\n");
}

function testMission(mission, attempts, load) {
  const judge = async (code, language = "en") => mission.check(await load(code, language));

  test("the starter fails and the solution passes, in both languages", async () => {
    for (const language of LANGUAGES) {
      const { starter, solution, hints } = mission.texts[language];
      expect(hints).toHaveLength(3);
      expect(await judge(starter, language)).not.toBeNull();
      expect((await judge(solution, language))?.texts.en).toBeUndefined();
    }
  });

  test("a differently written solution passes", async () => {
    expect(attempts.right).not.toBe(mission.texts.en.solution);
    expect((await judge(attempts.right))?.texts.en).toBeUndefined();
  });

  test("plausible wrong ones fail with a useful message", async () => {
    expect(attempts.wrong.length).toBeGreaterThanOrEqual(2);
    for (const [code, message] of attempts.wrong) {
      const failure = await judge(code);
      expect(failure, code).not.toBeNull();
      expect(wordsOf(failure, "en")).toMatch(message);
      expect(wordsOf(failure, "pt-BR")).not.toBe(wordsOf(failure, "en"));
    }
  });
}

/**
 * `attempts` has, for each mission's id, `{ right: code, wrong: [[code, message], [code, message]] }`.
 * A message is a text or a pattern, to be found in the failure's English.
 */
export function testBotMissions(missions, attempts) {
  for (const mission of missions) {
    describe(mission.id, () => {
      testMission(mission, attempts[mission.id], (code) => runInNode(code));

      test("the starter can be acted out", async () => {
        const scene = await mission.perform(await runInNode(mission.texts.en.starter));
        expect(scene).not.toEqual(mission.opening());
      });
    });
  }
}

/** `attempts` is as for `testBotMissions`. */
export function testProgram(program, attempts) {
  for (const mission of program.missions) {
    const load = (code, language) =>
      runInNode(missionProgram(program, { mission, code, language }));

    describe(mission.id, () => {
      testMission(mission, attempts[mission.id], load);

      test("the game starts on the starter", async () => {
        const code = await load(mission.texts.en.starter, "en");
        expect(await code.call("start", 1)).toBeDefined();
      });
    });
  }

  test("the whole program starts in both languages, and has three twists", async () => {
    for (const language of LANGUAGES) {
      const code = await runInNode(wholeProgram(program, language));
      expect(await code.call("start", 1)).toBeDefined();
      expect(program.twists[language]).toHaveLength(3);
    }
  });

  test("any value at all is read as a scene", () => {
    for (const junk of [undefined, null, 7, "text", [], {}, [[Number.NaN]]]) {
      expect(program.readScene(junk)).toBeDefined();
    }
  });
}
