/** The teachers' lessons on Cobrinha. */
import type { ClassPlan } from "../../lab/teachers.ts";
import type { Dictionary } from "../../language.ts";

const en: ClassPlan[] = [
  {
    number: 1,
    title: "A bot that decides",
    goal: "Write a first program, with conditions, comparisons and a variable.",
    steps: [
      [
        5,
        "Play [Snake](snake) on the projector at the slowest speed, with the class calling out the moves.",
      ],
      [
        5,
        "Everyone opens [Missions](lab/missions) and presses **Give your name**. Do [One letter](lab/missions/first-step) together: **Run**, change the code, and run again.",
      ],
      [
        15,
        "[If the way is free](lab/missions/first-if) and [Up or down?](lab/missions/first-compare) Whoever is stuck opens one hint at a time.",
      ],
      [
        15,
        "[Give it a name](lab/missions/first-variable). Those who finish go on to [One or the other](lab/missions/first-else).",
      ],
      [10, "Put two pupils' solutions to one mission on the projector, and compare them."],
    ],
    questions: [
      [
        "Why must one bot win on several boards?",
        "A fixed list of moves fits only one. The bot has to look, and then decide.",
      ],
      [
        "Did the snake do what you meant, or what you wrote?",
        "What you wrote. Let somebody show a slip, and how they found it.",
      ],
    ],
  },
  {
    number: 2,
    title: "Lists, loops and functions",
    goal: "Make the bot try every move and choose one, without repeating code.",
    steps: [
      [5, "Solve [One or the other](lab/missions/first-else) together, to recall the last lesson."],
      [10, "[A trail of apples](lab/missions/first-list): a list."],
      [
        10,
        "[Try them all](lab/missions/first-loop): a loop. First act it out, with one pupil as the snake.",
      ],
      [
        15,
        "[A question of your own](lab/missions/first-function): a function. Those who finish go on to [I have been here before](lab/missions/first-memory) and [Room to move](lab/missions/first-space).",
      ],
      [
        10,
        "In [Under the hood](lab/snake), go to **Safe, and then quick**. The class bets on a bot, and then watches the three play.",
      ],
    ],
    questions: [
      [
        "Is the move nearest to the apple always the best?",
        "No: it may lead into a dead end. Safe now is not safe later.",
      ],
      [
        "What do we gain by naming a function?",
        "We write the idea once, and mend it in one place.",
      ],
    ],
  },
];

const pt: ClassPlan[] = [
  {
    number: 1,
    title: "Um robô que decide",
    goal: "Escrever o primeiro programa, com condições, comparações e uma variável.",
    steps: [
      [
        5,
        "Jogue [Cobrinha](snake) no projetor, na menor velocidade, com a turma ditando as jogadas.",
      ],
      [
        5,
        "Todos abrem as [Missões](lab/missions) e apertam **Diga seu nome**. Façam juntos [Uma letra só](lab/missions/first-step): **Rodar**, mudar o código e rodar de novo.",
      ],
      [
        15,
        "[Se o caminho está livre](lab/missions/first-if) e [Sobe ou desce?](lab/missions/first-compare) Quem empacar abre uma dica de cada vez.",
      ],
      [
        15,
        "[Dê um nome](lab/missions/first-variable). Quem terminar segue para [Ou um, ou outro](lab/missions/first-else).",
      ],
      [10, "Mostre no projetor as soluções de dois alunos para a mesma missão e compare as duas."],
    ],
    questions: [
      [
        "Por que o mesmo robô precisa vencer em vários tabuleiros?",
        "Uma lista fixa de jogadas só serve para um. O robô tem de olhar antes de decidir.",
      ],
      [
        "A cobra fez o que você queria ou o que você escreveu?",
        "O que você escreveu. Peça a alguém que mostre um erro e conte como o achou.",
      ],
    ],
  },
  {
    number: 2,
    title: "Listas, laços e funções",
    goal: "Fazer o robô testar todas as jogadas e escolher uma, sem repetir código.",
    steps: [
      [
        5,
        "Resolvam juntos [Ou um, ou outro](lab/missions/first-else), para relembrar a aula passada.",
      ],
      [10, "[Trilha de maçãs](lab/missions/first-list): uma lista."],
      [
        10,
        "[Tente todas](lab/missions/first-loop): um laço. Antes, encenem a ideia, com um aluno no papel da cobra.",
      ],
      [
        15,
        "[Uma pergunta só sua](lab/missions/first-function): uma função. Quem terminar segue para [Já passei por aqui](lab/missions/first-memory) e [Espaço para andar](lab/missions/first-space).",
      ],
      [
        10,
        "Em [Por dentro](lab/snake), vá até **Primeiro seguro, depois rápido**. A turma aposta em um robô e assiste aos três jogando.",
      ],
    ],
    questions: [
      [
        "A jogada que chega mais perto da maçã é sempre a melhor?",
        "Não: ela pode dar em um beco. O que é seguro agora pode não ser depois.",
      ],
      [
        "O que ganhamos ao dar nome a uma função?",
        "Escrevemos a ideia uma vez e consertamos em um lugar só.",
      ],
    ],
  },
];

export const classPlans: Dictionary<ClassPlan[]> = { en, "pt-BR": pt };
