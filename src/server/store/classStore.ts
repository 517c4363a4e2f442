/**
 * The queries of classes. A class's changes take turns, on any number of servers, so its revisions
 * are committed in order and a list that asks "what came after this one?" misses none.
 */
import type { Kysely } from "kysely";
import type { ClassRow, PupilRow, Tables } from "./schema.ts";
import { insertIfFree } from "./store.ts";

type PupilKey = Pick<PupilRow, "id"> | Pick<PupilRow, "token_hash">;
type ClassChange = Partial<Pick<ClassRow, "hand_out" | "closed" | "used_at">>;

export class ClassStore {
  readonly #database: Kysely<Tables>;

  constructor(database: Kysely<Tables>) {
    this.#database = database;
  }

  /** Gives `false` if the code is taken, or the teacher's token has a class. */
  addClass(row: ClassRow): Promise<boolean> {
    return insertIfFree(this.#database, "classes", row);
  }

  findClass(column: "code" | "teacher_hash", value: string): Promise<ClassRow | undefined> {
    return this.#database
      .selectFrom("classes")
      .selectAll()
      .where(column, "=", value)
      .executeTakeFirst();
  }

  findPupil(code: string, key: PupilKey): Promise<PupilRow | undefined> {
    return this.#database
      .selectFrom("pupils")
      .selectAll()
      .where((row) => row.and({ class: code, ...key }))
      .executeTakeFirst();
  }

  /** Those whose last change is after one revision and no later than another, oldest first. */
  readPupils(code: string, after: number, upTo: number, most: number): Promise<PupilRow[]> {
    return this.#database
      .selectFrom("pupils")
      .selectAll()
      .where("class", "=", code)
      .where("revision", ">", after)
      .where("revision", "<=", upTo)
      .orderBy("revision")
      .limit(most)
      .execute();
  }

  async countPupils(code: string): Promise<number> {
    const { count } = await this.#database
      .selectFrom("pupils")
      .select((row) => row.fn.countAll<number>().as("count"))
      .where("class", "=", code)
      .executeTakeFirstOrThrow();
    return count;
  }

  /**
   * Runs `change` in a transaction that holds the class's row. It gets the class at its next
   * revision, or nothing if there is no such class. If it throws, nothing is stored.
   */
  inTurn<Result>(
    code: string,
    now: number,
    change: (store: ClassStore, row: ClassRow | undefined) => Promise<Result>,
  ): Promise<Result> {
    return this.#database.transaction().execute(async (transaction) => {
      const row = await transaction
        .updateTable("classes")
        .set((old) => ({ revision: old("revision", "+", 1), used_at: now }))
        .where("code", "=", code)
        .returningAll()
        .executeTakeFirst();
      return change(new ClassStore(transaction), row);
    });
  }

  async changeClass(code: string, change: ClassChange): Promise<void> {
    await this.#database.updateTable("classes").set(change).where("code", "=", code).execute();
  }

  /** Adds the pupil, or replaces the one with this id. */
  async putPupil(row: PupilRow): Promise<void> {
    await this.#database
      .insertInto("pupils")
      .values(row)
      .onConflict((conflict) => conflict.columns(["class", "id"]).doUpdateSet(row))
      .execute();
  }

  /** Its pupils go with it. */
  async removeClass(code: string): Promise<void> {
    await this.#database.deleteFrom("classes").where("code", "=", code).execute();
  }

  async removeClassesUnusedSince(since: number): Promise<void> {
    await this.#database.deleteFrom("classes").where("used_at", "<=", since).execute();
  }
}
