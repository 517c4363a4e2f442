/**
 * Writes the calendar of Caper's daily levels, and their proofs: `npx tsx scripts/caperPuzzles.ts`.
 * It grades the composer's levels in order, and gives each day the first one that suits it.
 * A date's puzzle must never change, so a second run has to write the same calendar.
 */
import { writeFileSync } from "node:fs";
import { type Composition, compose, mirrored } from "../src/games/caper/daily/compose.ts";
import { BANDS, type Grade, gradeOf, isInBand } from "../src/games/caper/daily/grade.ts";

const WEEKS = 53;
/** A motif that was seen stays away for this many days. */
const MOTIF_REST = 10;

interface Candidate extends Composition, Grade {
  readonly number: number;
}

const seenBlocks = new Set<string>();
let nextNumber = 0;

/** The next level that has a grade, and is neither an earlier one nor its mirror image. */
function nextCandidate(): Candidate {
  for (;;) {
    const number = nextNumber++;
    const { level, motifs } = compose(number);
    if (seenBlocks.has(level.blocks.join())) continue;

    const grade = gradeOf(level);
    if (!grade) continue;
    seenBlocks.add(level.blocks.join()).add(mirrored(level).blocks.join());
    return { number, level, motifs, ...grade };
  }
}

const days: Candidate[] = [];
const unused = new Set<Candidate>();

function suitsNextDay(candidate: Candidate): boolean {
  const recentMotifs = days.slice(-MOTIF_REST).flatMap(({ motifs }) => motifs);
  const looksNew = !candidate.motifs.some((motif) => recentMotifs.includes(motif));
  return looksNew && isInBand(candidate, BANDS[days.length % BANDS.length]);
}

while (days.length < WEEKS * BANDS.length) {
  const chosen = [...unused].find(suitsNextDay);
  if (chosen) {
    unused.delete(chosen);
    days.push(chosen);
    console.log(`Day ${days.length - 1} is level ${chosen.number}, of ${nextNumber} tried`);
  } else {
    unused.add(nextCandidate());
  }
}

function write(name: string, text: string): void {
  writeFileSync(new URL(`../src/games/caper/daily/${name}`, import.meta.url), text);
}

const weeks = Array.from({ length: WEEKS }, (_, week) => {
  const ofWeek = days.slice(week * BANDS.length, (week + 1) * BANDS.length);
  return `  "${ofWeek.map(({ number, leaps }) => `${number}:${leaps.length}`).join(" ")}",`;
});
write(
  "calendar.ts",
  `/** Written by scripts/caperPuzzles.ts: a week to a line, and \`number:par\` for each day's level. */
export const CALENDAR: readonly string[] = [
${weeks.join("\n")}
];
`,
);

const proofs = days.map(({ ease, leaps }) => `  "${ease} ${leaps.join(" ")}",`);
write(
  "proofs.testing.ts",
  `/** Written by scripts/caperPuzzles.ts: for each day, its level's ease and then a shortest win. */
export const PROOFS = [
${proofs.join("\n")}
];
`,
);
