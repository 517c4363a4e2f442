/** Whether the friend is in the room, and how to say so. */
import { onlineMessages } from "../../../messages/online.ts";
import type { Room } from "../../../online/protocol.ts";
import { inLanguage } from "../../kit/settings.ts";
import type { ConnectionStatus } from "./client/roomClient.ts";

export type Presence = "alone" | "here" | "away" | "disconnected";

/** Without a connection, nothing is known of the friend. */
export function presenceIn({ friend }: Room, status: ConnectionStatus): Presence {
  if (status !== "seated") return "disconnected";
  if (!friend) return "alone";
  return friend.away ? "away" : "here";
}

/** It can start a sentence. */
export function friendsName({ friend }: Room): string {
  return friend?.name || inLanguage(onlineMessages).yourFriend;
}

export function describePresence(presence: Presence, room: Room): string {
  return inLanguage(onlineMessages).news[presence](friendsName(room));
}
