import type { CaperView } from "../../../games/caper/rules.ts";
import type { BotGuide } from "../../lab/botGuide.ts";
import { helper, sharedHelpers } from "../../lab/helperGuides.ts";

const en: BotGuide<CaperView> & { everyLevel: string } = {
  move: 'A leap as `"angle:power"`, such as `"-40:9"`. The angle goes from −85 (left) to 85 (right) in steps of 5, and 0 is straight up. The power goes from 1 to 16.',
  idea: "The bot leaps from only one place on each block, and so misses shortcuts. Let it try four.",
  ideaCode: {
    replaces: "const NEAR",
    lines: ["const NEAR = 1024;"],
  },
  helpers: [
    helper(
      "tryLeap",
      'view, "-40:9"',
      'The `view` as it would be after that leap, which is not really made. Its `flight.ending` is `"rested"`, `"escaped"`, `"fell"` or `"exploded"`.',
    ),
    helper("allLeaps", "view", "The list of all the leaps that there are."),
    helper(
      "myCell",
      "view",
      "The cell that the Traço is in: an index in `view.blocks`, or `null` off the sheet.",
    ),
    ...sharedHelpers.en.cells("45", "0"),
  ],
  fields: {
    place: "Where the Traço's feet are, from the top left. A block is 4096 wide and high.",
    blocks:
      "20 columns by 14 rows, row by row: 0 empty, 1 stone, 2 rock, 3 ice, 4 spring, 5 glue, 6 bomb, 7 gem, 8 key, 9 door.",
    leaps: "Leaps so far.",
    setup: "The level, as `map`.",
    flight: "The latest leap: its `path`, its `events` and its `ending`.",
    seat: "Always 0.",
  },
  whyItResigns:
    "The example does that when its search finds no way out. Its first lines say how to search better.",
  everyLevel: "Every level",
};

const pt: typeof en = {
  move: 'Um salto, como `"-40:9"`: ângulo e força. O ângulo vai de −85 (esquerda) a 85 (direita), de 5 em 5, e 0 é para cima. A força vai de 1 a 16.',
  idea: "O robô só salta de um ponto de cada bloco, e por isso perde atalhos. Deixe que ele tente quatro.",
  ideaCode: en.ideaCode,
  helpers: [
    helper(
      "tryLeap",
      'view, "-40:9"',
      'Como a `view` ficaria depois desse salto, sem saltar de verdade. Nela, `flight.ending` é `"rested"` (parou), `"escaped"` (escapou), `"fell"` (caiu) ou `"exploded"` (explodiu).',
    ),
    helper("allLeaps", "view", "A lista de todos os saltos que existem."),
    helper(
      "myCell",
      "view",
      "A casa em que o Traço está: uma posição em `view.blocks`, ou `null` fora da folha.",
    ),
    ...sharedHelpers["pt-BR"].cells("45", "0"),
  ],
  fields: {
    place: "Onde estão os pés do Traço, a partir do alto à esquerda. Um bloco mede 4096.",
    blocks:
      "20 colunas por 14 linhas, linha por linha: 0 vazio, 1 pedra, 2 barro, 3 gelo, 4 mola, 5 cola, 6 bomba, 7 joia, 8 chave, 9 porta.",
    leaps: "Saltos dados.",
    setup: "A fase, em `map`.",
    flight: "O último salto: o trajeto (`path`), o que houve (`events`) e o fim (`ending`).",
    seat: "Sempre 0.",
  },
  whyItResigns:
    "O exemplo faz isso quando a busca não acha saída. As primeiras linhas dele dizem como buscar melhor.",
  everyLevel: "Todas as fases",
  exampleComments: {
    "Caper: try leaps in your head, and leaps after those, until one gets out. Then follow that plan.":
      "Caper: imagine saltos, e outros depois deles, até um escapar. Depois siga esse plano.",
    "To do better: try more angles and powers, and tell places apart more finely.":
      "Para melhorar: teste mais ângulos e forças, e distinga melhor um lugar do outro.",
    "Places about this near each other count as one. A block is 4096 wide.":
      "Lugares mais ou menos a esta distância contam como um só. Um bloco mede 4096.",
    "The file is loaded afresh for each match, so it can keep notes.":
      "O arquivo é carregado de novo a cada partida, então pode guardar anotações.",
    "The list grows while it is read, so shorter routes come first.":
      "A lista cresce enquanto é lida, então os caminhos mais curtos vêm primeiro.",
    "A place is worth visiting again only once the doors have opened.":
      "Só vale a pena voltar a um lugar depois que as portas se abrem.",
  },
};

export const caperGuide = { en, "pt-BR": pt };
