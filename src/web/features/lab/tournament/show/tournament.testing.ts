/** A finished tournament among built-in bots, played without a browser. */
import { knockoutAfter, playKnockout } from "../../../../../arena/knockout.ts";
import { ForfeitError, Referee } from "../../../../../arena/referee.ts";
import { schedule } from "../../../../../arena/schedule.ts";
import { Match } from "../../../../../core/match.ts";
import { createRandom } from "../../../../../core/random.ts";
import { beginTournament } from "../../../../../formats/tournament.ts";
import { games } from "../../../../../games/registry.ts";

/** The last of `names` throws on line 7, at its second move. */
export async function finishedTournament(id, names, { setup = {}, rounds = 2, knockout = 4 } = {}) {
  const game = games[id];
  const entries = names.map((name, index) => {
    const bot = { builtIn: index % 3 === 1 && game.bots.easy ? "easy" : "random" };
    return { id: `${index}`, name, author: "", game: id, bot };
  });
  const fixtures = { game, setup: game.parseSetup(setup), games: rounds, seed: 1 };

  function botFor({ entrant, seed }) {
    const bot = game.bots[entries[entrant].bot.builtIn](createRandom(seed, "bot", 0));
    let moves = 0;
    return (view) => {
      if (entrant < names.length - 1 || ++moves < 2) return bot(view);
      throw new ForfeitError({ kind: "threw", message: "Error: oops", line: 7 });
    };
  }

  async function play(scheduled) {
    const match = new Match(game, fixtures.setup, scheduled.seed);
    const summary = await new Referee(match, scheduled.seats.map(botFor), () => 0).playOut();
    return { ...summary, scheduled, recording: match.save() };
  }

  const league = await Promise.all(schedule(fixtures, names.length).map(play));
  const qualified = knockoutAfter(fixtures, names.length, league, knockout);
  const bracket = qualified ? await playKnockout(qualified, [], play) : [];
  const plan = { game: id, setup: fixtures.setup, seed: 1, rounds, knockout, entries };
  return { ...beginTournament({ ...plan, deniesBuiltIns: true }, "sample"), league, bracket };
}
