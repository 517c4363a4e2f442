/** A socket that keeps itself connected. Only this file knows socket.io. */
import { io } from "socket.io-client";
import { errorOf, type GameError, type Refusal } from "../../../../core/errors.ts";
import {
  PROTOCOL_VERSION,
  type Reply,
  type Request,
  type RequestName,
  type Room,
} from "../../../../online/protocol.ts";

/** A socket that is silent for this long counts as dead, even if the browser says it is open. */
export const ANSWER_WITHIN_MS = 6000;
const RECONNECT_MS = { first: 300, longest: 3000 };

const WEBSOCKET_FIRST = ["websocket", "polling"];
const POLLING_FIRST = ["polling", "websocket"];

export interface ConnectionEvents {
  /** Each connection is a new socket to the server, seated in no room. */
  onUp(): void;
  /** Also called for each attempt that fails, with the server's reason if it gave one. */
  onDown(refusal?: GameError): void;
  onRoom(room: Room): void;
}

export interface Connection {
  /** `null` when no answer came: the request may or may not have been carried out. */
  ask<Name extends RequestName>(
    name: Name,
    request: Request<Name>,
  ): Promise<Room | GameError | null>;
  /** Drops the socket, or the wait for the next attempt, and connects at once. */
  reconnect(): void;
  close(): void;
}

export function connect(address: URL, events: ConnectionEvents): Connection {
  const socket = io(address.origin, {
    path: address.pathname,
    auth: { protocol: PROTOCOL_VERSION },
    forceNew: true,
    transports: WEBSOCKET_FIRST,
    tryAllTransports: true,
    timeout: ANSWER_WITHIN_MS,
    reconnectionDelay: RECONNECT_MS.first,
    reconnectionDelayMax: RECONNECT_MS.longest,
  });
  let reconnectTimer: ReturnType<typeof setTimeout> | undefined;

  function reconnect(): void {
    socket.disconnect().connect();
    clearTimeout(reconnectTimer);
  }

  function goDown(refusal?: Refusal): void {
    // socket.io gives up when the server itself refuses or ends a connection.
    clearTimeout(reconnectTimer);
    if (!socket.active) reconnectTimer = setTimeout(reconnect, RECONNECT_MS.longest);
    events.onDown(refusal && errorOf(refusal));
  }

  socket.on("connect", events.onUp);
  socket.on("room", events.onRoom);
  socket.on("disconnect", () => goDown());
  socket.on("connect_error", (error: Error & { data?: Refusal }) => {
    // Some school proxies leave a WebSocket hanging, and socket.io only falls back on a refusal.
    const { opts } = socket.io;
    const hung = error.message === "timeout" && opts.transports?.[0] === "websocket";
    opts.transports = hung ? POLLING_FIRST : WEBSOCKET_FIRST;
    goDown(error.data);
  });

  return {
    async ask(name, request) {
      // socket.io would keep the request for the next connection, and send it ahead of `join`.
      if (!socket.connected) return null;

      const askedOn = socket.id;
      try {
        const reply: Reply = await socket.timeout(ANSWER_WITHIN_MS).emitWithAck(name, request);
        return reply.ok ? reply.room : errorOf(reply.error);
      } catch {
        if (socket.connected && socket.id === askedOn) reconnect();
        return null;
      }
    },
    reconnect,
    close(): void {
      clearTimeout(reconnectTimer);
      socket.off().disconnect();
    },
  };
}
