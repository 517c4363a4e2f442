/** A teacher or a pupil, who sends a class's requests over real HTTP. */
import { randomUUID } from "node:crypto";
import { expect } from "vitest";

export const HAND_OUT = { game: "snake", setup: { size: 12 }, starter: "// Olá\n" };
/** A NUL, half an emoji, a BOM, both line ends, and code that would end a server that ran it. */
export const AWKWARD_CODE =
  "\ufeffprocess.exit(1);\0\ud83d\r\n'; drop table pupils; -- \\u0000 é🐍\n";

export function post(url, name, body, headers = { "Content-Type": "application/json" }) {
  return fetch(`${url}classes/${name}`, { method: "POST", headers, body, duplex: "half" });
}

export function botOf(code) {
  return { bot: { game: "snake", name: "Cobra", code } };
}

export class Person {
  token = randomUUID();

  constructor(url, code) {
    this.url = url;
    this.code = code;
  }

  async send(name, fields = {}) {
    const body = JSON.stringify({ code: this.code, token: this.token, ...fields });
    return (await post(this.url, name, body)).json();
  }

  /** Gives the reply, and fails on a refusal. */
  async ask(name, fields) {
    const reply = await this.send(name, fields);
    expect(reply.error).toBeUndefined();
    return reply;
  }

  /** Gives the refusal's code, or "ok". */
  async answerTo(name, fields) {
    return (await this.send(name, fields)).error?.code ?? "ok";
  }
}

export class Teacher extends Person {
  #pupils = new Map();
  #since = 0;

  async open(handOut = HAND_OUT) {
    this.code = (await this.ask("open", { handOut })).class.code;
    return this;
  }

  async admit(name, url = this.url) {
    const pupil = new Person(url, this.code);
    await pupil.ask("join", { name });
    return pupil;
  }

  /** Asks only for what is new, as a page does, and gives the whole list by id. */
  async pupils() {
    const { revision, pupils, more } = await this.ask("list", { since: this.#since });
    this.#since = revision;
    for (const pupil of pupils) this.#pupils.set(pupil.id, pupil);
    return more
      ? this.pupils()
      : [...this.#pupils.values()].sort((one, other) => one.id - other.id);
  }
}
