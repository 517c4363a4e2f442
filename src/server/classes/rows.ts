/** What a class's stored rows are shown as, to its teacher and to a pupil. */
import type { ClassInfo, OwnEntry, Pupil } from "../../online/classes.ts";
import type { ClassRow, PupilRow } from "../store/schema.ts";

export function classOf(row: ClassRow): ClassInfo {
  return { code: row.code, handOut: JSON.parse(row.hand_out), closed: row.closed === 1 };
}

/** It holds the code, so it is for the teacher alone. */
export function pupilOf(row: PupilRow): Pupil {
  return {
    id: row.id,
    name: row.name,
    missions: JSON.parse(row.missions),
    bot: JSON.parse(row.bot),
    removed: row.removed === 1,
  };
}

export function ownEntryOf(row: PupilRow): OwnEntry {
  const pupil = pupilOf(row);
  if (!pupil.bot) return pupil;

  const { game, name, version, handedAt } = pupil.bot;
  return { ...pupil, bot: { game, name, version, handedAt } };
}
