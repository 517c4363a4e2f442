/** The screen of `#/lab/teachers`: how to set up, and the lessons. It is also made to be printed. */
import { Printer } from "lucide-preact";
import type { ComponentChild, VNode } from "preact";
import { homeMessages } from "../../../../messages/home.ts";
import { labMessages } from "../../../../messages/lab/lab.ts";
import { type ClassPlan, teacherMessages } from "../../../../messages/lab/teachers.ts";
import type { Dictionary, Language } from "../../../../messages/language.ts";
import { inLanguage, language } from "../../../kit/settings.ts";
import { BackButton, Button } from "../../../kit/ui/Button.tsx";
import { useTitle } from "../../../kit/ui/useTitle.ts";
import { piecesOf } from "./pieces.ts";
import "../../../play/lesson/lab.css";
import "./teachers.css";

const PLANS_BY_FILE = import.meta.glob<Dictionary<ClassPlan[]>>(
  "../../../../messages/games/*/classPlans.ts",
  { eager: true, import: "classPlans" },
);

function classPlansIn(language: Language): ClassPlan[] {
  const plans = Object.values(PLANS_BY_FILE).flatMap((ofGame) => ofGame[language]);
  return plans.sort((one, other) => one.number - other.number);
}

export function TeachersScreen(): VNode {
  const text = inLanguage(teacherMessages);
  const title = inLanguage(labMessages).teachers;
  useTitle(title);

  return (
    <main class="page lab teachers">
      <header>
        <BackButton label={inLanguage(homeMessages).lab} href="#/lab" />
        <h1>{title}</h1>
        <Button label={text.print} icon={Printer} iconOnly="tight" onClick={() => print()} />
      </header>
      <p>{text.lead}</p>
      <SetUp />
      {classPlansIn(language.value).map((plan) => (
        <Plan key={plan.number} plan={plan} />
      ))}
    </main>
  );
}

function SetUp(): VNode {
  const { setUp, ways, keeping } = inLanguage(teacherMessages);
  return (
    <section class="topic card" aria-label={setUp}>
      <h2>{setUp}</h2>
      <div class="teachers-ways">
        {ways.map(({ title, steps }) => (
          <div key={title}>
            <h3>{title}</h3>
            <ol>
              {steps.map((step) => (
                <li key={step}>{marked(step)}</li>
              ))}
            </ol>
          </div>
        ))}
      </div>
      <p>{marked(keeping)}</p>
    </section>
  );
}

function Plan({ plan }: { plan: ClassPlan }): VNode {
  const text = inLanguage(teacherMessages);
  const title = `${text.lesson(plan.number)}: ${plan.title}`;
  return (
    <section class="topic card" aria-label={title}>
      <h2>{title}</h2>
      <p>
        <b>{text.goal}</b> {plan.goal}
      </p>
      <div class="teachers-plan">
        <ol>
          {plan.steps.map(([minutes, what]) => (
            <li key={what}>
              <b>{text.minutes(minutes)}</b>
              <p>{marked(what)}</p>
            </li>
          ))}
        </ol>
        <div>
          <h3>{text.ask}</h3>
          {plan.questions.map(([question, answer]) => (
            <p key={question}>
              <b>{question}</b> {marked(answer)}
            </p>
          ))}
        </div>
      </div>
    </section>
  );
}

function marked(text: string): ComponentChild[] {
  return piecesOf(text).map((piece) => {
    if (piece.kind === "link") return <a href={piece.address}>{piece.words}</a>;
    if (piece.kind === "code") return <code>{piece.words}</code>;
    return piece.kind === "name" ? <b>{piece.words}</b> : piece.words;
  });
}
