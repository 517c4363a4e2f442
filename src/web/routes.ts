/** Routes live in the hash, so the site works from any folder of any static host. */
import { h } from "preact";
import type { GameId } from "../games/registry.ts";
import { routeIn } from "../linkRoute.ts";
import { Home } from "./features/home/Home.tsx";
import { GAME_IDS, gameScreens } from "./games/registry.ts";
import type { ScreenLoader } from "./play/gameEntry.ts";

async function loadGamePage(id: GameId): ReturnType<ScreenLoader> {
  const [game, { GamePage }] = await Promise.all([
    gameScreens[id].load(),
    import("./features/GamePage.tsx"),
  ]);
  return game.MainScreen ?? (() => h(GamePage, { game }));
}

function routesOfGame(id: GameId): [string, ScreenLoader][] {
  const { loadLesson, routes = {} } = gameScreens[id];
  return [
    [id, () => loadGamePage(id)],
    [`lab/${id}`, loadLesson],
    [
      `lab/${id}/bot`,
      async () => (await import("./features/lab/bot/BotScreen.tsx")).loadBotScreen(id),
    ],
    ...Object.entries(routes),
  ];
}

/** A path that ends in `/*` takes an argument. */
const routes: ReadonlyMap<string, ScreenLoader> = new Map<string, ScreenLoader>([
  ["", async () => Home],
  ...GAME_IDS.flatMap(routesOfGame),
  ["daily/*", async (path) => (await import("./features/daily/screens.tsx")).loadDailyScreen(path)],
  ["history", async () => (await import("./features/history/HistoryScreen.tsx")).HistoryScreen],
  ["history/*", async (id) => (await import("./features/history/PastMatch.tsx")).loadPastMatch(id)],
  ["lab", async () => (await import("./features/lab/LabScreen.tsx")).LabScreen],
  [
    "lab/teachers",
    async () => (await import("./features/lab/teachers/TeachersScreen.tsx")).TeachersScreen,
  ],
  [
    "lab/missions",
    async () => (await import("./features/lab/missions/MissionList.tsx")).loadMissionList(),
  ],
  [
    "lab/missions/*",
    async (id) => (await import("./features/lab/missions/MissionScreen.tsx")).loadMissionScreen(id),
  ],
  [
    "lab/tournament",
    async () =>
      (await import("./features/lab/tournament/TournamentScreen.tsx")).loadTournamentScreen(),
  ],
  [
    "lab/tournament/show",
    async () => (await import("./features/lab/tournament/show/ShowScreen.tsx")).loadShowScreen(),
  ],
  [
    "bot/*",
    async (data) => (await import("./features/lab/bot/kept/BotLinkScreen.tsx")).loadBotLink(data),
  ],
  [
    "task/*",
    async (data) => (await import("./features/lab/class/entering.tsx")).loadTaskLink(data),
  ],
  [
    "class/*",
    async (code) => (await import("./features/lab/class/entering.tsx")).loadClassLink(code),
  ],
  [
    "game/*",
    async (data) =>
      (await import("./features/lab/missions/own/GameLinkScreen.tsx")).loadGameLink(data),
  ],
  [
    "replay/*",
    async (data) => (await import("./features/sharing/sharedLinks.tsx")).loadSharedReplay(data),
  ],
  ["room/*", async (code) => (await import("./features/rooms/RoomScreen.tsx")).loadRoom(code)],
  [
    "challenge/*",
    async (data) => (await import("./features/sharing/sharedLinks.tsx")).loadChallenge(data),
  ],
]);

export interface Route {
  readonly argument: string;
  readonly load: ScreenLoader;
}

export function findRoute(hash: string): Route | null {
  const path = routeIn(hash, (route) => routes.has(route)) ?? "";
  const exact = routes.get(path);
  if (exact) return { load: exact, argument: "" };

  for (const [pattern, load] of routes) {
    const start = pattern.slice(0, -1);
    const fits = pattern.endsWith("*") && `${path}/`.startsWith(start);
    if (fits) return { load, argument: path.slice(start.length) };
  }
  return null;
}
