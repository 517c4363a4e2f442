import { Check } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameError } from "../../../../core/errors.ts";
import { tidyName } from "../../../../formats/names.ts";
import { describeError } from "../../../../messages/errors.ts";
import { pupilMessages } from "../../../../messages/lab/pupil.ts";
import { MAX_NAME_LENGTH } from "../../../../online/limits.ts";
import { inLanguage, language } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import "./class.css";

interface NicknameFormProps {
  readonly action: string;
  /** Names that take one press. The field starts empty, since someone new may have sat down. */
  readonly known: readonly string[];
  /** Gives `true`, the server's refusal, or `null` if the server did not answer. */
  readonly onNamed: (name: string) => Promise<true | GameError | null>;
  readonly children?: ComponentChildren;
}

export function NicknameForm({ action, known, onNamed, children }: NicknameFormProps): VNode {
  const text = inLanguage(pupilMessages);
  const [typed, setTyped] = useState("");
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");

  async function send(name: string): Promise<void> {
    if (isBusy) return;
    if (name === "") return setProblem(text.noNickname);
    setBusy(true);
    setProblem("");
    const result = await onNamed(name);
    setBusy(false);
    if (result !== true) setProblem(result ? describeError(result, language.value) : text.noAnswer);
  }

  function submit(event: Event): void {
    event.preventDefault();
    void send(tidyName(typed));
  }

  return (
    <form class="stack class-nickname" onSubmit={submit} aria-busy={isBusy}>
      <label class="stack">
        {text.nickname}
        <input
          class="text-field"
          value={typed}
          maxLength={MAX_NAME_LENGTH}
          autofocus
          autocomplete="off"
          autocapitalize="words"
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      {children}
      {problem && (
        <p class="class-problem" role="alert">
          {problem}
        </p>
      )}
      <button type="submit" class="button main">
        <Check size={20} strokeWidth={2.4} aria-hidden="true" />
        {action}
      </button>
      {known.map((name) => (
        <Button key={name} label={text.iAm(name)} onClick={() => send(name)} />
      ))}
    </form>
  );
}
