/** Routes live in the hash, so the site works from any folder of any static host. */
import { type FunctionComponent, h } from "preact";
import type { GameId } from "../games/registry.ts";
import { routeIn } from "../linkRoute.ts";
import { Home } from "./features/home/Home.tsx";
import { gameScreens } from "./games/registry.ts";

export interface ScreenProps {
  /** What follows the route's own path: the `DATA` of `#/level/DATA`. */
  readonly argument: string;
}

type ScreenLoader = (argument: string) => Promise<FunctionComponent<ScreenProps>>;

async function loadGamePage(id: string): ReturnType<ScreenLoader> {
  const [game, { GamePage }] = await Promise.all([
    gameScreens[id as GameId].load(),
    import("./features/GamePage.tsx"),
  ]);
  return game.MainScreen ?? (() => h(GamePage, { game }));
}

async function loadBotScreen(id: string): ReturnType<ScreenLoader> {
  return (await import("./features/lab/bot/BotScreen.tsx")).loadBotScreen(id as GameId);
}

/** A path that ends in `/*` takes an argument. */
const routes: ReadonlyMap<string, ScreenLoader> = new Map<string, ScreenLoader>([
  ["", async () => Home],
  ...Object.keys(gameScreens).map((id) => [id, () => loadGamePage(id)] as const),
  [
    "caper/editor",
    async () => (await import("./games/caper/editor/EditorScreen.tsx")).EditorScreen,
  ],
  ["history", async () => (await import("./features/history/HistoryScreen.tsx")).HistoryScreen],
  ["history/*", async () => (await import("./features/history/PastMatch.tsx")).PastMatch],
  ["lab", async () => (await import("./features/lab/LabScreen.tsx")).LabScreen],
  ...Object.entries(gameScreens).map(([id, { loadLesson }]) => [`lab/${id}`, loadLesson] as const),
  ...Object.keys(gameScreens).map((id) => [`lab/${id}/bot`, () => loadBotScreen(id)] as const),
  ["level/*", async () => (await import("./games/caper/editor/SharedLevel.tsx")).SharedLevel],
  ["replay/*", async () => (await import("./features/sharing/SharedReplay.tsx")).SharedReplay],
  ["room/*", async (code) => (await import("./features/rooms/RoomScreen.tsx")).loadRoom(code)],
  [
    "challenge/*",
    async (data) => (await import("./features/sharing/SharedChallenge.tsx")).loadChallenge(data),
  ],
]);

export interface Route extends ScreenProps {
  readonly load: ScreenLoader;
}

export function findRoute(hash: string): Route | null {
  const path = routeIn(hash, (route) => routes.has(route)) ?? "";
  const exact = routes.get(path);
  if (exact) return { load: exact, argument: "" };

  const [first, ...rest] = path.split("/");
  const load = routes.get(`${first}/*`);
  return load ? { load, argument: rest.join("/") } : null;
}
