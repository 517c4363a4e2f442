import type { Dictionary } from "../../language.ts";

const en = {
  title: "The ships",
  previous: "Previous ship",
  next: "Next ship",
  views: { side: "Side", front: "Front", top: "Top" },
  turning: "Drag, or use the arrow keys, to turn it.",
  flat: "This device is not drawing in 3D, so here is the outline.",
  looks: {
    boat: "A stubby green launch with a red roof and a yellow funnel.",
    carrier: "A flat runway with two aeroplanes, and a tower to one side.",
    destroyer: "Long and narrow, with two funnels and a gun at each end.",
    submarine: "A yellow tube with portholes, a periscope and red fins.",
    battleship: "Broad and dark, with a tall tower and three triple turrets.",
  },
};

const pt: typeof en = {
  title: "Os navios",
  previous: "Navio anterior",
  next: "Próximo navio",
  views: { side: "Lado", front: "Frente", top: "Cima" },
  turning: "Arraste ou use as setas para girar.",
  flat: "Este aparelho não está desenhando em 3D, então fica a silhueta.",
  looks: {
    boat: "Um barquinho verde, de teto vermelho e chaminé amarela.",
    carrier: "Uma pista plana com dois aviões e uma torre na lateral.",
    destroyer: "Comprido e estreito, com duas chaminés e um canhão em cada ponta.",
    submarine: "Um tubo amarelo com escotilhas, periscópio e lemes vermelhos.",
    battleship: "Largo e escuro, com uma torre alta e três canhões triplos.",
  },
};

export const shipViewerMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
