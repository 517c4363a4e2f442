import { ArrowLeft, Code, Microscope, Play } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { GameId } from "../../../games/registry.ts";
import { gameIntroductions } from "../../../messages/games/introductions.ts";
import { homeMessages } from "../../../messages/home.ts";
import { labMessages } from "../../../messages/lab/lab.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { useTitle } from "../../kit/ui/useTitle.ts";
import "./lab.css";

interface LabPageProps {
  readonly game: GameId;
  readonly page: "lesson" | "bot";
  readonly children: ComponentChildren;
}

/** The frame of a game's two pages in the lab, each of which leads to the other and to the game. */
export function LabPage({ game, page, children }: LabPageProps): VNode {
  const text = inLanguage(labMessages);
  const { title } = inLanguage(gameIntroductions)[game];
  const lab = inLanguage(homeMessages).lab;
  useTitle(`${title} · ${text[page]}`);

  return (
    <main class="page lab" data-page={page}>
      <header>
        <Button label={lab} icon={ArrowLeft} iconOnly="tight" href="#/lab" />
        <h1>
          {title} <small>{text[page]}</small>
        </h1>
        <Button label={text.play} icon={Play} word={text.play} href={`#/${game}`} />
        {page === "bot" ? (
          <Button
            label={text.lesson}
            icon={Microscope}
            word={text.words.lesson}
            href={`#/lab/${game}`}
          />
        ) : (
          <Button label={text.bot} icon={Code} word={text.words.bot} href={`#/lab/${game}/bot`} />
        )}
      </header>
      {children}
    </main>
  );
}
