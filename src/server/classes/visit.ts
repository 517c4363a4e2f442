/** What each checked request of a class does, and who may make it. No code is ever run here. */
import { isDeepStrictEqual } from "node:util";
import type {
  CheckedClassRequest as Checked,
  ClassAnswers,
  ClassRequestName,
  HandedBot,
} from "../../online/classes.ts";
import {
  MAX_CODE_BYTES,
  MAX_MISSIONS,
  MAX_PUPILS,
  PUPILS_PER_LIST,
} from "../../online/classLimits.ts";
import { isCode } from "../../online/code.ts";
import { onlineError } from "../../online/errors.ts";
import type { ClassQuotas } from "../quotas.ts";
import { invalidField } from "../requests.ts";
import { drawCode, hashToken } from "../secrets.ts";
import type { Report } from "../store/backend.ts";
import type { ClassStore } from "../store/classStore.ts";
import type { ClassRow, PupilRow } from "../store/schema.ts";
import { classOf, ownEntryOf, pupilOf } from "./rows.ts";

/** Reading the list keeps a class from going idle, but is written down only this often. */
const NOTE_USE_MS = 60 * 60 * 1000;

export interface ClassServices {
  readonly store: ClassStore;
  readonly quotas: ClassQuotas;
  readonly now: () => number;
  readonly report: Report;
}

export type ClassHandlers = {
  readonly [Name in ClassRequestName]: (request: Checked<Name>) => Promise<ClassAnswers[Name]>;
};

interface Member {
  readonly code: string;
  readonly token: string;
}

type Change<Result> = (store: ClassStore, row: ClassRow) => Promise<Result>;

/** One request from one address. The server keeps no copy of a class: the database has it all. */
export class Visit implements ClassHandlers {
  readonly #services: ClassServices;
  readonly #address: string;

  constructor(services: ClassServices, address: string) {
    this.#services = services;
    this.#address = address;
  }

  async open({ token, handOut }: Checked<"open">): Promise<ClassAnswers["open"]> {
    const { store, quotas, now } = this.#services;
    await quotas.classes.spend(this.#address);
    await this.#countBytes(handOut.starter ?? "");
    await this.#countBytes(setupText(handOut.setup));

    const fields = { teacher_hash: hashToken(token), hand_out: JSON.stringify(handOut) };
    for (;;) {
      const earlier = await store.findClass("teacher_hash", fields.teacher_hash);
      if (earlier) return this.#changeClass({ code: earlier.code, token }, fields);

      const row = { ...fields, code: drawCode(), closed: 0, revision: 1, used_at: now() };
      if (await store.addClass(row)) return { class: classOf(row) };
    }
  }

  async list(request: Checked<"list">): Promise<ClassAnswers["list"]> {
    const { store, now, report } = this.#services;
    const row = await this.#findAsTeacher(request);
    if (now() - row.used_at > NOTE_USE_MS) {
      // On a full disk the teacher can still read what was handed in.
      await store.changeClass(row.code, { used_at: now() }).catch(report);
    }
    if (request.since === row.revision) return { revision: row.revision, pupils: [], more: false };

    // A page is ahead of a database that was put back from a backup.
    const since = request.since > row.revision ? 0 : request.since;
    const rows = await store.readPupils(row.code, since, row.revision, PUPILS_PER_LIST);
    const more = rows.length === PUPILS_PER_LIST;
    const { revision } = more ? rows[rows.length - 1] : row;
    return { revision, class: classOf(row), pupils: rows.map(pupilOf), more };
  }

  async remove(request: Checked<"remove">): Promise<ClassAnswers["remove"]> {
    await this.#findAsTeacher(request);
    return this.#inTurn(request.code, async (store, { code, revision }) => {
      const pupil = await store.findPupil(code, { id: request.pupil });
      if (!pupil) throw onlineError("pupil-unknown");

      const changed = { ...pupil, removed: Number(request.removed), revision };
      await store.putPupil(changed);
      return { pupil: pupilOf(changed) };
    });
  }

  close(request: Checked<"close">): Promise<ClassAnswers["close"]> {
    return this.#changeClass(request, { closed: Number(request.closed) });
  }

  async erase(request: Checked<"erase">): Promise<ClassAnswers["erase"]> {
    const { code } = await this.#findAsTeacher(request);
    await this.#services.store.removeClass(code);
    return {};
  }

  async look({ code, token }: Checked<"look">): Promise<ClassAnswers["look"]> {
    const { row, pupil } = await this.#find(code, token);
    return { class: classOf(row), you: pupil ? ownEntryOf(pupil) : null };
  }

  async join({ code, token, name }: Checked<"join">): Promise<ClassAnswers["join"]> {
    await this.#find(code, token);
    return this.#inTurn(code, async (store, row) => {
      const key = { token_hash: hashToken(token) };
      const pupil = await store.findPupil(code, key);
      if (pupil?.name === name) return { class: classOf(row), you: ownEntryOf(pupil) };
      if (pupil) return savePupil(store, row, { ...pupil, name, removed: 0 });

      const id = (await store.countPupils(code)) + 1;
      if (id > MAX_PUPILS) throw onlineError("class-full", { pupils: MAX_PUPILS });
      const blank = { missions: "[]", bot: "null", removed: 0 };
      return savePupil(store, row, { ...key, ...blank, class: code, id, name });
    });
  }

  progress(request: Checked<"progress">): Promise<ClassAnswers["progress"]> {
    return this.#changeOwnEntry(request, (pupil) => {
      const missions = [...new Set([...pupilOf(pupil).missions, ...request.missions])].sort();
      if (missions.length > MAX_MISSIONS) throw invalidField("missions");
      return { ...pupil, missions: JSON.stringify(missions) };
    });
  }

  async handIn(request: Checked<"handIn">): Promise<ClassAnswers["handIn"]> {
    await this.#countBytes(request.bot.code);
    return this.#changeOwnEntry(request, (pupil, row) => {
      const { game, name, code } = request.bot;
      const last = pupilOf(pupil).bot;
      if (last?.game === game && last.name === name && last.code === code) return pupil;
      if (game !== classOf(row).handOut.game) throw onlineError("class-other-game");

      const version = (last?.version ?? 0) + 1;
      const bot: HandedBot = { game, name, code, version, handedAt: this.#services.now() };
      return { ...pupil, bot: JSON.stringify(bot), removed: 0 };
    });
  }

  /** An address that tried too many wrong codes finds no new class, but its members get in. */
  async #find(
    code: string,
    token: string | undefined,
  ): Promise<{ row: ClassRow; isTeacher: boolean; pupil?: PupilRow }> {
    const { store, quotas } = this.#services;
    if (!isCode(code)) throw onlineError("class-unknown");

    const row = await store.findClass("code", code);
    if (row && token) {
      const hash = hashToken(token);
      const isTeacher = hash === row.teacher_hash;
      // A teacher may join too, to try the class as a pupil.
      const pupil = await store.findPupil(code, { token_hash: hash });
      if (isTeacher || pupil) return { row, isTeacher, pupil };
    }

    const refusal = await quotas.wrongCodes.refusalOf(this.#address);
    if (refusal) throw refusal;
    if (row) return { row, isTeacher: false };
    await quotas.countWrongCode(this.#address, code);
    throw onlineError("class-unknown");
  }

  async #findAsTeacher({ code, token }: Member): Promise<ClassRow> {
    const { row, isTeacher } = await this.#find(code, token);
    if (!isTeacher) throw onlineError("not-teacher");
    return row;
  }

  #inTurn<Result>(code: string, change: Change<Result>): Promise<Result> {
    return this.#services.store.inTurn(code, this.#services.now(), (store, row) => {
      if (!row) throw onlineError("class-unknown");
      return change(store, row);
    });
  }

  async #changeClass(teacher: Member, change: Partial<ClassRow>): Promise<ClassAnswers["close"]> {
    await this.#findAsTeacher(teacher);
    return this.#inTurn(teacher.code, async (store, row) => {
      await store.changeClass(row.code, change);
      return { class: classOf({ ...row, ...change }) };
    });
  }

  /** A request names no pupil: its token does. A repeat is acknowledged even in a closed class. */
  async #changeOwnEntry(
    { code, token }: Member,
    change: (pupil: PupilRow, row: ClassRow) => PupilRow,
  ): Promise<ClassAnswers["join"]> {
    await this.#find(code, token);
    return this.#inTurn(code, async (store, row) => {
      const pupil = await store.findPupil(code, { token_hash: hashToken(token) });
      if (!pupil) throw onlineError("not-joined");

      const changed = change(pupil, row);
      if (isDeepStrictEqual(changed, pupil)) return { class: classOf(row), you: ownEntryOf(pupil) };
      return savePupil(store, row, changed);
    });
  }

  async #countBytes(text: string): Promise<void> {
    const bytes = Buffer.byteLength(text);
    if (bytes > MAX_CODE_BYTES)
      throw onlineError("too-large", { kibibytes: MAX_CODE_BYTES / 1024 });
    await this.#services.quotas.bytes.spend(this.#address, bytes);
  }
}

/** Stores a change that a pupil made, under the class's new revision. */
async function savePupil(
  store: ClassStore,
  row: ClassRow,
  pupil: Omit<PupilRow, "revision">,
): Promise<ClassAnswers["join"]> {
  if (row.closed) throw onlineError("class-closed");

  const saved = { ...pupil, revision: row.revision };
  await store.putPupil(saved);
  return { class: classOf(row), you: ownEntryOf(saved) };
}

/** JSON can be read more deeply nested than it can be written. */
function setupText(setup: object): string {
  try {
    return JSON.stringify(setup);
  } catch {
    throw invalidField("handOut.setup");
  }
}
