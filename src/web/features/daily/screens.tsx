import type { VNode } from "preact";
import { dailyMessages } from "../../../messages/daily.ts";
import { homeMessages } from "../../../messages/home.ts";
import { GAME_IDS, gameScreens } from "../../games/registry.ts";
import { inLanguage } from "../../kit/settings.ts";
import { ErrorScreen, MessageScreen } from "../../kit/ui/MessageScreen.tsx";
import { DayScreen } from "./DayScreen.tsx";
import type { DailyGame } from "./dailyGames.ts";
import { dayAt, dayNamed } from "./dates.ts";
import { PuzzleScreen } from "./PuzzleScreen.tsx";
import { isOpen } from "./progress.ts";
import "./daily.css";

async function loadDailyGames(): Promise<DailyGame[]> {
  const loading = GAME_IDS.map(async (id) => {
    const loaded = await gameScreens[id].loadDaily?.();
    return loaded ? [{ id, ...loaded }] : [];
  });
  return (await Promise.all(loading)).flat();
}

/** The screens of `#/daily`, `#/daily/DATE` and `#/daily/DATE/GAME`. */
export async function loadDailyScreen(path: string): Promise<() => VNode> {
  const games = await loadDailyGames();
  if (path === "") return () => <DayScreen games={games} />;

  const [date, ...rest] = path.split("/");
  const day = dayNamed(date);
  const game = games.find(({ id }) => id === rest.join("/"));
  if (day === null || (rest.length > 0 && !game)) return () => <ErrorScreen reason="notFound" />;
  if (!isOpen(day, dayAt(new Date()))) return NotYet;
  if (!game) return () => <DayScreen games={games} day={day} />;

  const webGame = await gameScreens[game.id].load();
  return () => <PuzzleScreen game={game} webGame={webGame} day={day} />;
}

function NotYet(): VNode {
  const text = inLanguage(dailyMessages);
  const back = { label: inLanguage(homeMessages).daily.title, href: "#/daily" };
  return <MessageScreen title={text.notYet} detail={text.notYetDetail} back={back} />;
}
