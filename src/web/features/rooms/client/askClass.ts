/** Sends a class's requests to the server beside the page. */
import { errorOf, type GameError } from "../../../../core/errors.ts";
import {
  CLASSES_FOLDER,
  type ClassAnswers,
  type ClassReply,
  type ClassRequest,
  type ClassRequestName,
} from "../../../../online/classes.ts";
import { besidePage } from "./address.ts";

const TIMEOUT_MS = 15_000;

/** Gives the answer, the server's refusal, or `null` where asking again later may work. */
export async function askClass<Name extends ClassRequestName>(
  name: Name,
  request: ClassRequest<Name>,
): Promise<ClassAnswers[Name] | GameError | null> {
  try {
    const response = await fetch(besidePage(CLASSES_FOLDER + name), {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(request),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const reply: ClassReply<Name> = await response.json();
    if (reply.ok) return reply as ClassAnswers[Name];

    const { code } = reply.error;
    const willPass = code.startsWith("too-many-") || code === "class-store-failed";
    return willPass ? null : errorOf(reply.error);
  } catch {
    return null;
  }
}
