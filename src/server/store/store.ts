/**
 * The queries of rooms. No lock is taken: each race ends at a unique key, and the `add…` methods
 * give `false` to the server that came second.
 */
import { randomUUID } from "node:crypto";
import { type Compilable, type CompiledQuery, type Kysely, type QueryResult, sql } from "kysely";
import type { Backend } from "./backend.ts";
import type { MatchRow, MoveRow, Place, PlayerRow, RoomRow, Tables } from "./schema.ts";

/** A room with its players and its latest match, without the moves. */
export interface StoredRoom {
  readonly room: RoomRow;
  /** By place. The guest's is missing while the seat is free. */
  readonly players: readonly PlayerRow[];
  readonly match: MatchRow;
}

export type PlayerChange = Partial<Omit<PlayerRow, "room" | "place" | "token_hash">>;

export class Store {
  readonly outsideVersion: Backend["outsideVersion"];
  readonly #database: Kysely<Tables>;
  readonly #compiled = new Map<string, CompiledQuery>();

  constructor(database: Kysely<Tables>, outsideVersion: Backend["outsideVersion"]) {
    this.outsideVersion = outsideVersion;
    this.#database = database;
  }

  /** Gives `false` if the code is taken. */
  addRoom({ room, players, match }: StoredRoom): Promise<boolean> {
    return this.#database.transaction().execute(async (transaction) => {
      if (!(await insertIfFree(transaction, "rooms", room))) return false;

      await transaction.insertInto("players").values(players).execute();
      await transaction.insertInto("matches").values(match).execute();
      return true;
    });
  }

  addPlayer(player: PlayerRow): Promise<boolean> {
    return this.#add("players", player);
  }

  addMatch(match: MatchRow): Promise<boolean> {
    return this.#add("matches", match);
  }

  addMove(move: MoveRow): Promise<boolean> {
    return this.#add("moves", move);
  }

  /** One statement, so the players and the match are of the same instant. */
  async readRoom(code: string): Promise<StoredRoom | undefined> {
    const { rows } = await this.#run("read room", [code, code], () =>
      this.#database
        .selectFrom("rooms")
        .innerJoin("players", "players.room", "rooms.code")
        .innerJoin("matches", "matches.room", "rooms.code")
        .selectAll()
        .where("code", "=", code)
        .where("round", "=", sql<number>`(select max(round) from matches where room = ${code})`)
        .orderBy("place"),
    );

    // Each row has the columns of all three tables.
    return rows.length > 0 ? { room: rows[0], players: rows, match: rows[0] } : undefined;
  }

  async readMoves(matchId: string, after: number): Promise<MoveRow[]> {
    const { rows } = await this.#run("read moves", [matchId, after], () =>
      this.#database
        .selectFrom("moves")
        .selectAll()
        .where("match_id", "=", matchId)
        .where("number", ">", after)
        .orderBy("number"),
    );
    return rows;
  }

  /** The code of the room that this token made, if its host has been seen since `since`. */
  async findRoomMadeBy(tokenHash: string, since: number): Promise<string | undefined> {
    const host = await this.#database
      .selectFrom("players")
      .select("room")
      .where("token_hash", "=", tokenHash)
      .where("place", "=", 0)
      .where("seen_at", ">", since)
      .executeTakeFirst();
    return host?.room;
  }

  async changePlayer(code: string, place: Place, change: PlayerChange): Promise<void> {
    const values = [...Object.values(change), code, place];
    await this.#run(`change ${Object.keys(change)}`, values, () =>
      this.#database
        .updateTable("players")
        .set(change)
        .where("room", "=", code)
        .where("place", "=", place),
    );
  }

  /** Changes nothing if the player has since been seen on another socket, of any server. */
  async markAway(code: string, socketId: string): Promise<void> {
    await this.#database
      .updateTable("players")
      .set({ seen_on: null })
      .where("room", "=", code)
      .where("seen_on", "=", socketId)
      .execute();
  }

  /** Their players, matches and moves go with them. */
  async removeRoomsUnseenSince(since: number): Promise<void> {
    const seen = this.#database.selectFrom("players").select("room").where("seen_at", ">", since);
    await this.#database.deleteFrom("rooms").where("code", "not in", seen).execute();
  }

  /**
   * Throws if a move could not be stored now. A full, locked or read-only database still answers
   * reads, so this writes a room with a move and removes it, in one commit that nobody else sees.
   */
  check(): Promise<void> {
    const id = randomUUID();
    const player = { token_hash: id, name: "", seen_at: 0, seen_on: null, wants_round: 1 };
    const match = { id, room: id, round: 1, rules: 1, seed: 0, host_wins: 0, guest_wins: 0 };
    const move: MoveRow = { match_id: id, number: 1, seat: 0, text: "A1", id, played_at: 0 };

    return this.#database.transaction().execute(async (transaction) => {
      await insertIfFree(transaction, "rooms", { code: id, game: "health-check", setup: "{}" });
      await insertIfFree(transaction, "players", { room: id, place: 0, ...player });
      await insertIfFree(transaction, "matches", match);
      await insertIfFree(transaction, "moves", move);
      await transaction.deleteFrom("rooms").where("code", "=", id).execute();
    });
  }

  close(): Promise<void> {
    return this.#database.destroy();
  }

  async #add<Table extends keyof Tables>(table: Table, row: Tables[Table]): Promise<boolean> {
    const result = await this.#run(`add ${table} ${Object.keys(row)}`, Object.values(row), () =>
      insertion(this.#database, table, row),
    );
    return result.numAffectedRows === 1n;
  }

  /**
   * Building a query costs more than running it, so each `name` is built only the first time.
   * `values` are all the values that the query holds, in its order.
   */
  #run<Row>(
    name: string,
    values: unknown[],
    build: () => Compilable<Row>,
  ): Promise<QueryResult<Row>> {
    const query = this.#compiled.get(name) ?? build().compile();
    this.#compiled.set(name, query);
    return this.#database.executeQuery<Row>({ ...query, parameters: values });
  }
}

function insertion<Table extends keyof Tables>(
  database: Kysely<Tables>,
  table: Table,
  row: Tables[Table],
): Compilable<unknown> {
  return database
    .insertInto<keyof Tables>(table)
    .values(row)
    .onConflict((conflict) => conflict.doNothing());
}

export async function insertIfFree<Table extends keyof Tables>(
  database: Kysely<Tables>,
  table: Table,
  row: Tables[Table],
): Promise<boolean> {
  const result = await database.executeQuery(insertion(database, table, row));
  return result.numAffectedRows === 1n;
}
