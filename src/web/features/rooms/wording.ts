/** Sentences about who is in a room. */
import { onlineMessages } from "../../../messages/online.ts";
import type { Room } from "../../../online/protocol.ts";
import { inLanguage } from "../../kit/settings.ts";
import type { Presence } from "./client/roomClient.ts";

export type Company = "alone" | "here" | "away" | "cutOff";

/** Without a connection, nothing is known of the friend. */
export function companyIn({ friend }: Room, presence: Presence): Company {
  if (presence !== "seated") return "cutOff";
  if (!friend) return "alone";
  return friend.away ? "away" : "here";
}

/** Fit to start a sentence. */
export function friendsName({ friend }: Room): string {
  return friend?.name || inLanguage(onlineMessages).yourFriend;
}

export function describeCompany(company: Company, room: Room): string {
  return inLanguage(onlineMessages).news[company](friendsName(room));
}
