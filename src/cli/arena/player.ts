/** A process that plays one match at a time. A bot that hangs or crashes takes only this down. */
import { basename } from "node:path";
import { type Contender, Forfeiture, Referee } from "../../arena/referee.ts";
import { botRandom, seededBot } from "../../core/bots.ts";
import type { Game, Random } from "../../core/game.ts";
import { Match } from "../../core/match.ts";
import { games } from "../../games/registry.ts";
import { type BotFile, faultOf, loadBotFile } from "./botFile.ts";
import type { Answers, Briefing, CheckJob, Entrant, Job, MatchJob } from "./jobs.ts";
import { writeEntry } from "./logbook.ts";
import { createRealm } from "./realm.ts";

type WrittenBot = (view: unknown, random: Random) => unknown;

let calls = 0;

// Packages live outside the bots' realms, and some keep the `Math.random` that they first meet.
let randomOfMover: Random = Math.random;
Math.random = () => randomOfMover();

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
  const realm = createRealm(random);
  const { parse } = realm.JSON;
  let bot: WrittenBot | undefined;

  return async (view) => {
    randomOfMover = random;
    bot ??= (await loadBotFile(file, realm)) as WrittenBot;
    try {
      // The copy is made of the realm's own arrays, with whatever the bot has taught them.
      return await bot(parse(JSON.stringify(view)), random);
    } catch (error) {
      throw new Forfeiture(faultOf(error, file.path));
    }
  };
}

/** A replay has little room for a name, and whoever gets it has no business with the folders. */
function shortNames(entrants: readonly Entrant[]): string[] {
  const names = entrants.map(({ name }) => name);
  const short = names.map((name) => basename(name));
  return short[0] === short[1] ? names : short;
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
  match.meta = { players: shortNames(entrants), assisted: true };
  return { result, recording: briefing.wantsRecordings ? match.save() : null };
}

async function check({ file }: CheckJob): Promise<Answers["check"]> {
  try {
    const bot = await watched(1, () => loadBotFile(file, createRealm(Math.random)));
    return { fault: null, isBot: typeof bot === "function" };
  } catch (error) {
    if (error instanceof Forfeiture) return { fault: error.fault, isBot: false };
    throw error;
  }
}

/** The process may be ended after any answer, so what bots have printed goes out first. */
async function send(answer: object): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.writableLength > 0) await new Promise((written) => stream.write("", written));
  }
  process.send?.(answer);
}

// What a bot leaves to fail later, in a timer or a promise, belongs to no move.
process.on("uncaughtException", (error) => console.error(String(error)));
process.on("disconnect", () => process.exit());

process.once("message", (briefing: Briefing) => {
  process.on("message", (job: Job) => {
    const answer: Promise<object> = job.kind === "match" ? play(briefing, job) : check(job);
    answer.then(send, (error) => {
      console.error(error);
      process.exit(1);
    });
  });
});
