/** A process that plays one match at a time. A bot that hangs or crashes takes only this down. */
import { type Contender, Forfeiture, Referee } from "../../arena/referee.ts";
import { botRandom, seededBot } from "../../core/bots.ts";
import type { Game, Random } from "../../core/game.ts";
import { Match } from "../../core/match.ts";
import { games } from "../../games/registry.ts";
import { type BotFile, faultOf, loadBotFile } from "./botFile.ts";
import type { Answers, Briefing, CheckJob, Job, MatchJob } from "./jobs.ts";
import { writeEntry } from "./logbook.ts";

type WrittenBot = (view: unknown, random: Random) => unknown;

let calls = 0;

/** Notes that a bot file has control, from before its first line until its answer. */
async function watched<Value>(move: number, run: () => Promise<Value>): Promise<Value> {
  writeEntry({ call: ++calls, move });
  try {
    return await run();
  } finally {
    writeEntry({ call: calls, move: 0 });
  }
}

/** The file loads at its first move, so that a failure in loading is a forfeit like any other. */
function fileContender(file: BotFile, random: Random): Contender {
  let bot: WrittenBot | undefined;

  return async (view) => {
    // A bot that reaches for Math.random still plays the same match on the same seed.
    Math.random = random;
    bot ??= (await loadBotFile(file)) as WrittenBot;
    try {
      return await bot(view, random);
    } catch (error) {
      throw new Forfeiture(faultOf(error, file.path));
    }
  };
}

async function play(briefing: Briefing, { fixture, stop }: MatchJob): Promise<Answers["match"]> {
  const game: Game = games[briefing.game];
  const match = new Match(game, briefing.setup, fixture.seed);
  const entrants = fixture.seats.map(({ entrant }) => briefing.entrants[entrant]);

  const contenders = entrants.map(({ bot }, seat): Contender => {
    const { seed } = fixture.seats[seat];
    if (typeof bot === "string") return seededBot(game, bot, seed);

    const contender = fileContender(bot, botRandom(seed));
    return (view) => {
      const move = match.moves.length + 1;
      if (stop && move >= stop.move) throw new Forfeiture(stop.fault);
      return watched(move, async () => contender(view));
    };
  });

  const result = await new Referee(match, contenders, () => performance.now()).playOut();
  match.meta = { players: entrants.map(({ name }) => name), assisted: true };
  return { result, recording: briefing.wantsRecordings ? match.save() : null };
}

async function check({ file }: CheckJob): Promise<Answers["check"]> {
  try {
    const bot = await watched(1, () => loadBotFile(file));
    return { fault: null, isBot: typeof bot === "function" };
  } catch (error) {
    if (error instanceof Forfeiture) return { fault: error.fault, isBot: false };
    throw error;
  }
}

// What a bot leaves to fail later, in a timer or a promise, belongs to no move.
process.on("uncaughtException", (error) => console.error(String(error)));
process.on("disconnect", () => process.exit());

process.once("message", (briefing: Briefing) => {
  process.on("message", (job: Job) => {
    const answer: Promise<object> = job.kind === "match" ? play(briefing, job) : check(job);
    answer.then(
      (each) => process.send?.(each),
      (error) => {
        console.error(error);
        process.exit(1);
      },
    );
  });
});
