/** What players call the shipped series and levels. Files and stored keys have other names. */
import { seriesKey, splitName } from "../../../games/caper/series.ts";
import type { Dictionary, Language } from "../../language.ts";

const en = {
  series: { facil: "Easy", medio: "Medium", dificil: "Hard" },
  levels: {
    Facil01: "Hill",
    Facil02: "Attic",
    Facil03: "Big top",
    Facil04: "Cherry tree",
    Facil05: "Ice cave",
    Facil06: "Volcano vent",
    Facil07: "Castle gate",
    Facil08: "Hourglass",
    Medio01: "Pinball",
    Medio02: "Ski jump",
    Medio03: "Bomb tunnel",
    Medio04: "Powder ship",
    Medio05: "Well",
    Medio06: "Snail shell",
    Medio07: "Pagoda",
    Medio08: "Padlock",
    Dificil01: "Eruption",
    Dificil02: "Lantern",
    Dificil03: "Old stairs",
    Dificil04: "Galleon",
    Dificil05: "Bridge",
    Dificil06: "Skull",
    Dificil07: "Thin ice",
    Dificil08: "Fortress",
  },
};

const pt: typeof en = {
  series: { facil: "Fácil", medio: "Médio", dificil: "Difícil" },
  levels: {
    Facil01: "Morro",
    Facil02: "Sótão",
    Facil03: "Circo",
    Facil04: "Cerejeira",
    Facil05: "Caverna de gelo",
    Facil06: "Boca do vulcão",
    Facil07: "Portão do castelo",
    Facil08: "Ampulheta",
    Medio01: "Fliperama",
    Medio02: "Salto de esqui",
    Medio03: "Túnel de bombas",
    Medio04: "Navio de pólvora",
    Medio05: "Poço",
    Medio06: "Caracol",
    Medio07: "Templo",
    Medio08: "Cadeado",
    Dificil01: "Erupção",
    Dificil02: "Lanterna",
    Dificil03: "Escada velha",
    Dificil04: "Caravela",
    Dificil05: "Ponte",
    Dificil06: "Caveira",
    Dificil07: "Gelo fino",
    Dificil08: "Fortaleza",
  },
};

type Names = Readonly<Partial<Record<string, string>>>;

const NAMES: Dictionary<{ series: Names; levels: Names }> = { en, "pt-BR": pt };

export interface LevelNames {
  /** "Medium 7". */
  readonly numbered: string;
  /** "Pagoda". A file that has no name above goes by its number. */
  readonly name: string;
  /** "Medium 7: Pagoda". */
  readonly title: string;
}

export function titleOfSeries(stem: string, language: Language): string {
  return NAMES[language].series[seriesKey(stem)] ?? stem;
}

/** `file` is a name such as `Medio07`. */
export function namesOfLevel(file: string, language: Language): LevelNames {
  const parts = splitName(file);
  const numbered = parts ? `${titleOfSeries(parts.stem, language)} ${parts.number}` : file;
  const name = NAMES[language].levels[file];
  return { numbered, name: name ?? numbered, title: name ? `${numbered}: ${name}` : numbered };
}
