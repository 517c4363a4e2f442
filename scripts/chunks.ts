/**
 * Decides which modules share a file. Left alone, the bundler makes a file for each set of screens
 * that share a module: nearly three hundred, which compress badly. Here screens are gathered into
 * a few parts of the site, and modules share a file when the same parts need them.
 *
 * A part that needs a module needs its imports too, so no two files import each other.
 */
import { basename } from "node:path";
import type { Rolldown } from "vite";

type Graph = Rolldown.ChunkingContext;

/**
 * The part that an entry or an `import()` starts, by the first pattern that fits its path. One that
 * fits none is a part by itself.
 */
const PARTS: [path: RegExp, part: string][] = [
  [/\/index\.html$/, "home"],
  [/\/features\/lab\/.*\.worker\.ts$/, "lab worker"],
  [/\.worker\.ts$/, "worker"],
  [/\/features\/GamePage/, "play"],
  [/\/features\/daily\/|\/games\/[\w-]+\/daily/, "daily"],
  [/\/games\/([\w-]+)\/(webGame|replay|campaign|LookFields|lesson\/SolidClick)/, "game $1"],
  [/\/games\/[\w-]+\/editor\//, "level editor"],
  [/\/games\/[\w-]+\/lesson\//, "lessons"],
  [/\/games\/[\w-]+\/missions\//, "missions"],
  [/\/features\/lab\/(LabScreen|teachers|missions\/MissionList)|\/games\/[\w-]+\/lab\.ts$/, "lab"],
  [/\/features\/lab\/tournament\/.*Screen/, "tournament"],
  [/\/features\/lab\//, "bot editor"],
  [/\/features\/(history|sharing)\/|\/backupParts/, "history"],
  [/\/features\/rooms\//, "rooms"],
];

/** These use a little of every game, and must not load the rest of it. */
const OVERVIEWS = ["daily", "history", "lab"];

function partStartedBy(path: string): string {
  for (const [pattern, part] of PARTS) {
    const found = pattern.exec(path);
    if (found) return part.replace("$1", found[1]);
  }
  return basename(path);
}

/** The parts that cannot start without a module, in alphabetical order. */
function partsNeeding(id: string, graph: Graph): string[] {
  const parts = new Set<string>();
  const importers = new Set([id]);
  for (const path of importers) {
    const module = graph.getModuleInfo(path);
    if (!module) continue;
    if (module.isEntry || module.dynamicImporters.length > 0) parts.add(partStartedBy(path));
    for (const importer of module.importers) importers.add(importer);
  }
  return [...parts].sort();
}

/** Among the modules that games need, fewer differences count, which makes fewer files. */
function simplify(parts: string[]): string[] {
  if (parts.includes("home")) return ["home"];

  const games = parts.filter((part) => part.startsWith("game "));
  const isCommon = parts.includes("play") || games.length > 2;
  if (isCommon) return parts.includes("lab") ? ["play", "lab"] : ["play"];
  if (games.length === 0) return parts;

  const overviews = parts.filter((part) => OVERVIEWS.includes(part));
  if (overviews.length > 0) return [...games, ...overviews];
  return parts.length > games.length ? [...games, "others"] : games;
}

function fileOf(id: string, graph: Graph): string | null {
  // A worker starts when its module is loaded, so that module shares a file with no other.
  if (id.endsWith(".worker.ts")) return null;

  const parts = partsNeeding(id, graph);
  // A worker has no document, so what it needs never shares a file with a screen's own code.
  const place = parts.some((part) => part.endsWith("worker")) ? "anywhere" : "page";
  return [place, ...simplify(parts)].join(" ");
}

export const chunks: Rolldown.CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  // All icons come through one index, so by its imports the home page would seem to need them all.
  groups: [
    { debugName: "needed at the start", name: fileOf, tags: ["$initial"] },
    { name: "other icons", test: /lucide-preact/ },
    { debugName: "needed later", name: fileOf },
  ],
};
