/**
 * The limits on a session, which is the link that socket.io runs a socket over. They also hold for
 * what never becomes a request: a handshake that is not finished, or a packet of another kind.
 */
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import type { Socket } from "socket.io";
import {
  HANDSHAKE_MS,
  HANDSHAKES_PER_ADDRESS,
  MAX_UNREAD_BYTES,
  MAX_UNREAD_MESSAGES,
  PACKETS_PER_SESSION,
} from "../online/limits.ts";
import { addressOf } from "./address.ts";
import { OpenCount, RateCount } from "./quotas.ts";

export type EngineSession = Socket["conn"];

export class SessionLimits {
  readonly #trustProxy: boolean;
  readonly #handshakes = new OpenCount(HANDSHAKES_PER_ADDRESS);
  readonly #handshakeEnds = new Map<EngineSession, () => void>();

  constructor(trustProxy: boolean) {
    this.#trustProxy = trustProxy;
  }

  mayOpen(request: IncomingMessage): boolean {
    return !this.#handshakes.isFull(this.#addressOf(request));
  }

  watch(session: EngineSession): void {
    const uncount = this.#handshakes.open(this.#addressOf(session.request));
    const timer = setTimeout(() => session.close(true), HANDSHAKE_MS);
    this.#handshakeEnds.set(session, () => {
      clearTimeout(timer);
      uncount();
    });
    session.once("close", () => this.endHandshake(session));

    dropIfFlooding(session);
    dropIfNotReading(session);
  }

  endHandshake(session: EngineSession): void {
    this.#handshakeEnds.get(session)?.();
    this.#handshakeEnds.delete(session);
  }

  #addressOf({ socket, headers }: IncomingMessage): string {
    return addressOf({ address: socket.remoteAddress ?? "", headers }, this.#trustProxy);
  }
}

function dropIfFlooding(session: EngineSession): void {
  const packets = new RateCount(PACKETS_PER_SESSION);
  session.on("packet", () => {
    if (packets.add() > 0) session.close(true);
  });
}

/** What a client asks for and never reads would pile up in the server's memory. */
function dropIfNotReading(session: EngineSession): void {
  let unsent = 0;
  session.on("flush", () => {
    unsent = 0;
  });
  session.on("packetCreate", () => {
    if (++unsent === MAX_UNREAD_MESSAGES) session.close(true);
  });
}

/** A WebSocket answers pings by itself, and those answers are not among the session's packets. */
export function dropIfBackedUp(webSocket: Duplex): void {
  webSocket.on("data", () => {
    if (webSocket.writableLength > MAX_UNREAD_BYTES) webSocket.destroy();
  });
}
