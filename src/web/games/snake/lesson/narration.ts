import { snakeLessonMessages } from "../../../../messages/games/snake/lesson.ts";
import { snakeMessages } from "../../../../messages/games/snake/play.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { kindOf, nameOf, type Snapshot } from "./trace.ts";

/** What has happened since the snapshot before. */
export function narrate(snapshot: Snapshot): string {
  const text = inLanguage(snakeLessonMessages).story;
  const { directions } = inLanguage(snakeMessages);
  const { beads, stack, moment, eats, view } = snapshot;

  const call = stack.at(-1);
  if (!call) {
    if (view.steps === 0) return text.start;
    return view.vacated === null ? text.grew(beads.length) : text.stepped;
  }

  const kind = kindOf(snapshot, call.part);
  const name = nameOf(snapshot, call.part);
  const lead = directions[call.lead];
  if (moment === "called") {
    if (kind === "Head") return text.told(lead);
    if (call.part > 1) return text.passedOn(nameOf(snapshot, call.part - 1), name, lead);
    if (eats) return text.ate(beads[0].cell, name);
    return text.led(call.lead !== view.direction, beads[0].cell, name);
  }

  if (kind === "Head") return text.headDone;
  if (kind === "Tail" && eats) return text.stayed(nameOf(snapshot, call.part - 1));
  return text.followed(name, beads[call.part].cell, lead);
}
