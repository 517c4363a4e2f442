/** The teachers' lesson on Batalha de Cobrinhas. */
import type { ClassPlan } from "../../lab/teachers.ts";
import type { Dictionary } from "../../language.ts";

const en: ClassPlan[] = [
  {
    number: 3,
    title: "The tournament",
    goal: "Improve a bot by testing it, and tell a better strategy from luck.",
    steps: [
      [
        5,
        "In the [tournament](lab/tournament), choose Snake Battle. Press **Open a class**, or on a site with no server, **Show the link and QR code**. Pupils come in by that code or link. With no network, they go straight to the editor.",
      ],
      [
        20,
        "In the [editor](lab/snake-battle/bot), pupils name their bot, **Watch** it lose, change one thing and **Test** it. Whoever needs guiding does [Into battle](lab/missions/first-battle), and then presses **Keep it as my bot**.",
      ],
      [
        7,
        "Pupils press **Hand in**, or with no network, **Export**. Links and files go in **Add bots**. A broken bot is listed with its line, in time for its author to mend it.",
      ],
      [3, "Under **Run**, press **Start**, while the class bets on a winner."],
      [
        10,
        "On the projector, press **Start the show**. The space bar sets the pace, up to the podium.",
      ],
      [
        5,
        "The champion explains the strategy. Open a volunteer's lost match, and find the mistake together.",
      ],
    ],
    questions: [
      [
        "Would the same bot win with another seed?",
        "Run it again and see. The more matches, the less luck counts.",
      ],
      [
        "Is it better to chase apples, or to keep room?",
        "Let each side argue, and then look at [who gets there first](lab/snake-battle).",
      ],
    ],
  },
];

const pt: ClassPlan[] = [
  {
    number: 3,
    title: "O torneio",
    goal: "Melhorar um robô com testes e distinguir estratégia de sorte.",
    steps: [
      [
        5,
        "No [torneio](lab/tournament), escolha a Batalha de Cobrinhas. Aperte **Abrir uma turma** ou, em um site sem servidor, **Mostrar o link e o QR code**. Os alunos entram por esse código ou link. Sem rede, vão direto ao editor.",
      ],
      [
        20,
        "No [editor](lab/snake-battle/bot), cada aluno dá nome ao robô, usa **Assistir** para ver como ele perde, muda uma coisa e aperta **Testar**. Quem precisar de ajuda faz [Hora da batalha](lab/missions/first-battle) e depois aperta **Guardar como meu robô**.",
      ],
      [
        7,
        "Os alunos apertam **Entregar** ou, sem rede, **Exportar**. Links e arquivos entram em **Adicionar robôs**. Os robôs que têm erro aparecem na lista com o número da linha, a tempo de consertar.",
      ],
      [3, "Em **Disputar**, aperte **Começar** enquanto a turma aposta em quem vai ganhar."],
      [
        10,
        "No projetor, aperte **Começar a apresentação**. A barra de espaço dita o ritmo, até o pódio.",
      ],
      [
        5,
        "Quem venceu explica a estratégia. Abra uma derrota de um voluntário e procurem juntos o erro.",
      ],
    ],
    questions: [
      [
        "O mesmo robô venceria com outra semente?",
        "Rode de novo e veja. Quanto mais partidas, menos a sorte pesa.",
      ],
      [
        "Vale mais correr atrás das maçãs ou garantir espaço?",
        "Deixe cada lado argumentar e depois vejam [quem chega primeiro](lab/snake-battle).",
      ],
    ],
  },
];

export const classPlans: Dictionary<ClassPlan[]> = { en, "pt-BR": pt };
