import { WandSparkles } from "lucide-preact";
import type { VNode } from "preact";
import { isFromDocument, type SyntaxProblem } from "../../../../../botCode/syntaxProblem.ts";
import { editorMessages } from "../../../../../messages/lab/editor.ts";
import { inLanguage } from "../../../../kit/settings.ts";
import { Button } from "../../../../kit/ui/Button.tsx";
import type { CodeEditor } from "./codeEditor.ts";

interface ReplacePastedProps {
  readonly problem: SyntaxProblem;
  readonly editor: CodeEditor;
  readonly onReplaced?: () => void;
}

/** A button for a problem's card, if the problem is a character from a document. */
export function ReplacePasted({ problem, editor, onReplaced }: ReplacePastedProps): VNode | null {
  if (!isFromDocument(problem)) return null;

  function replace(): void {
    editor.replacePasted();
    onReplaced?.();
  }

  const label = inLanguage(editorMessages).replacePasted;
  return <Button label={label} icon={WandSparkles} main onClick={replace} />;
}
