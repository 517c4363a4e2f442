import { expect, onTestFinished, test, vi } from "vitest";
import { CLASS_IDLE_MS } from "../../online/classLimits.ts";
import { runCommand, scratchDatabase, serve } from "../players.testing.ts";
import { ClassStore } from "../store/classStore.ts";
import { AWKWARD_CODE, botOf, HAND_OUT, Person, Teacher } from "./classes.testing.ts";

async function openClass(options) {
  const server = await serve(options);
  const teacher = await new Teacher(server.url).open();
  return { server, teacher, ana: await teacher.admit("Ana") };
}

test("a pupil finds the class by its code as typed, and the teacher's list follows", async () => {
  const { server, teacher, ana } = await openClass({ now: () => 7 });
  const typed = ` ${teacher.code.toLowerCase().replace(/.../, "$&-")}`;
  expect(await new Person(server.url, typed).ask("look", { token: undefined })).toEqual({
    ok: true,
    class: { code: teacher.code, handOut: HAND_OUT, closed: false },
    you: null,
  });
  const blank = { id: 1, name: "Ana", missions: [], bot: null, removed: false };
  expect(await teacher.pupils()).toEqual([blank]);

  await ana.ask("progress", { missions: ["turn"] });
  await ana.ask("progress", { missions: ["apple"] });
  await ana.ask("handIn", botOf("first"));
  await ana.ask("handIn", botOf(AWKWARD_CODE));
  const bot = { ...botOf(AWKWARD_CODE).bot, version: 2, handedAt: 7 };
  expect(await teacher.pupils()).toEqual([{ ...blank, missions: ["apple", "turn"], bot }]);
});

test("a list holds only what is new, or everything for a page that is ahead", async () => {
  const { teacher } = await openClass();
  const { revision } = await teacher.ask("list");
  const nothing = { ok: true, revision, pupils: [], more: false };
  expect(await teacher.ask("list", { since: revision })).toEqual(nothing);

  await teacher.admit("Bia");
  expect((await teacher.ask("list", { since: revision })).pupils).toMatchObject([{ name: "Bia" }]);
  expect((await teacher.ask("list", { since: 2 ** 50 })).pupils).toHaveLength(2);
});

test("equal nicknames are two pupils, and each replaces only their own bot", async () => {
  const { teacher, ana } = await openClass();
  const namesake = await teacher.admit("Ana");
  await ana.ask("handIn", botOf("hers"));
  await namesake.ask("handIn", { ...botOf("the other's"), pupil: 1, id: 1 });
  const pupils = await teacher.pupils();
  expect(pupils.map(({ bot }) => bot.code)).toEqual(["hers", "the other's"]);
});

test("only the teacher reads code, removes, closes or erases, and no token is stored", async () => {
  const { file, rows } = scratchDatabase();
  const { server, teacher, ana } = await openClass({ database: { file } });
  const replies = [
    await ana.ask("handIn", botOf("secret")),
    await ana.ask("look"),
    await ana.ask("join", { name: "Aninha" }),
    await ana.ask("progress", { missions: [] }),
  ];
  expect(JSON.stringify(replies)).not.toContain("secret");

  const colleague = await new Teacher(server.url).open();
  for (const person of [ana, colleague]) {
    for (const name of ["list", "remove", "close", "erase"]) {
      expect(await person.answerTo(name, { code: teacher.code, pupil: 1 })).toBe("not-teacher");
    }
  }
  expect(await ana.answerTo("handIn", { ...botOf(""), code: colleague.code })).toBe("not-joined");
  expect(await colleague.answerTo("remove", { pupil: 1 })).toBe("pupil-unknown");
  expect(await teacher.pupils()).toMatchObject([{ removed: false, bot: { code: "secret" } }]);

  const stored = JSON.stringify([rows("select * from classes"), rows("select * from pupils")]);
  for (const { token } of [teacher, ana]) expect(stored).not.toContain(token);
});

test("requests that come twice at once make one class, one pupil and one version", async () => {
  const teacher = new Teacher((await serve()).url);
  const twice = (person, ...request) => Promise.all([1, 2].map(() => person.ask(...request)));
  const [first, second] = await twice(teacher, "open", { handOut: HAND_OUT });
  expect(second).toEqual(first);

  teacher.code = first.class.code;
  const ana = new Person(teacher.url, teacher.code);
  await twice(ana, "join", { name: "Ana" });
  await twice(ana, "handIn", botOf("one"));
  expect(await teacher.pupils()).toMatchObject([{ bot: { version: 1 } }]);
});

test("a removal can be undone, outlasts a retry, and ends with a changed bot", async () => {
  const { teacher, ana } = await openClass();
  await ana.ask("handIn", botOf("one"));
  await teacher.ask("remove", { pupil: 1 });
  await ana.ask("join", { name: "Ana" });
  await ana.ask("progress", { missions: ["turn"] });
  expect((await ana.ask("handIn", botOf("one"))).you.removed).toBe(true);
  expect(await teacher.pupils()).toMatchObject([{ removed: true }]);

  await teacher.ask("remove", { pupil: 1, removed: false });
  expect(await teacher.pupils()).toMatchObject([{ removed: false, bot: { code: "one" } }]);
  await teacher.ask("remove", { pupil: 1 });
  await ana.ask("handIn", botOf("two"));
  expect(await teacher.pupils()).toMatchObject([{ removed: false, bot: { code: "two" } }]);
});

test("a closed class takes nothing new, keeps what it has, and can open again", async () => {
  const { server, teacher, ana } = await openClass();
  await ana.ask("handIn", botOf("one"));
  await teacher.ask("close");
  const late = new Person(server.url, teacher.code);
  expect(await late.answerTo("join", { name: "Bia" })).toBe("class-closed");
  expect(await ana.answerTo("handIn", botOf("two"))).toBe("class-closed");
  expect(await ana.answerTo("progress", { missions: ["turn"] })).toBe("class-closed");
  expect((await ana.ask("handIn", botOf("one"))).class.closed).toBe(true);
  expect(await teacher.pupils()).toMatchObject([{ missions: [], bot: { code: "one" } }]);

  await teacher.ask("close", { closed: false });
  await ana.ask("handIn", botOf("two"));
});

test("a new hand-out keeps the code and the pupils, and sets the game of new bots", async () => {
  const { teacher, ana } = await openClass();
  await teacher.open({ game: "tictactoe", mission: "win" });
  const handOut = { game: "tictactoe", setup: {}, mission: "win" };
  expect(await ana.ask("look")).toMatchObject({ class: { handOut }, you: { name: "Ana" } });
  expect(await ana.answerTo("handIn", botOf("a snake"))).toBe("class-other-game");
});

test("a class goes, with its pupils, when erased or after 30 idle days", async () => {
  const { file, rows } = scratchDatabase();
  let time = 0;
  const options = { database: { file }, now: () => time };
  const { server, teacher: idle } = await openClass(options);
  const [read, erased] = [
    await new Teacher(server.url).open(),
    await new Teacher(server.url).open(),
  ];
  await read.admit("Bia");
  await erased.admit("Caio");
  await erased.ask("erase");

  time = CLASS_IDLE_MS - 1;
  await read.pupils();
  await serve(options);
  expect(rows("select name from pupils order by name")).toEqual([{ name: "Ana" }, { name: "Bia" }]);
  time = CLASS_IDLE_MS;
  await serve(options);
  expect(rows("select name from pupils")).toEqual([{ name: "Bia" }]);
  for (const gone of [idle, erased]) expect(await gone.answerTo("list")).toBe("class-unknown");
});

test("a failed write is reported and not acknowledged, and the last bot stays", async () => {
  const { file, connection } = scratchDatabase();
  const { server, teacher, ana } = await openClass({ database: { file } });
  await ana.ask("handIn", botOf("one"));
  connection.exec(`create trigger fail before insert on pupils
    begin select raise(abort, 'the disk is full'); end`);
  expect(await ana.answerTo("handIn", botOf("two"))).toBe("class-store-failed");
  expect(server.faults.splice(0).join()).toContain("the disk is full");
  expect(await teacher.pupils()).toMatchObject([{ bot: { code: "one" } }]);

  connection.exec("drop trigger fail");
  expect((await ana.ask("handIn", botOf("two"))).you.bot.version).toBe(2);
});

test("a shutdown answers the bot in hand", async () => {
  const { server, ana } = await openClass();
  const { inTurn } = ClassStore.prototype;
  const writing = vi.spyOn(ClassStore.prototype, "inTurn");
  onTestFinished(() => writing.mockRestore());
  writing.mockImplementation(async function (...values) {
    server.close();
    // Longer than a closing server waits for clients to hang up.
    await new Promise((resolve) => setTimeout(resolve, 300));
    return inTurn.apply(this, values);
  });
  expect(await ana.answerTo("handIn", botOf("one"))).toBe("ok");
});

test("no acknowledged bot is lost when the command is killed", { tags: "slow" }, async () => {
  const { folder } = scratchDatabase();
  let server = runCommand(["--data", folder]);
  const teacher = await new Teacher(await server.url).open();
  const pupils = [];
  for (let index = 0; index < 6; index++) pupils.push(await teacher.admit("Ana"));
  const acknowledged = pupils.map(() => 0);

  for (let kill = 1; kill <= 3; kill++) {
    async function handInUntilKilled(pupil, index) {
      const last = acknowledged[index] + 4 + kill;
      for (;;) {
        const next = acknowledged[index] + 1;
        const reply = await pupil.send("handIn", botOf(`// ${next}`)).catch(() => undefined);
        if (!reply) return;
        expect(reply.you.bot.version).toBe(next);
        acknowledged[index] = next;
        if (next === last) server.stop("SIGKILL");
      }
    }
    await Promise.all(pupils.map(handInUntilKilled));
    expect(await server.ended).toEqual({ code: null, signal: "SIGKILL", errors: "" });

    server = runCommand(["--data", folder]);
    for (const person of [teacher, ...pupils]) person.url = await server.url;
    const listed = await teacher.pupils();
    for (const [index, last] of acknowledged.entries()) {
      // The bot that was in flight may have been stored. Either way it is sent again.
      expect([`// ${last}`, `// ${last + 1}`]).toContain(listed[index].bot?.code ?? "// 0");
    }
  }
});
