/** A game's bot as it is stored. Code that is replaced is kept among the earlier versions. */
import * as v from "valibot";

export const savedBotSchema = v.object({
  /** `null` stands for the example, so that it follows the language and each new release. */
  code: v.optional(v.nullable(v.string()), null),
  /** The latest first. */
  earlier: v.optional(v.array(v.string()), []),
});
export type SavedBot = v.InferOutput<typeof savedBotSchema>;

/** `displaced` joins the earlier versions, unless it is the example, blank, or the code itself. */
function keeping(displaced: string | null, { code, earlier }: SavedBot): SavedBot {
  const kept = displaced?.trim() && displaced !== code ? [displaced] : [];
  return { code, earlier: [...new Set([...kept, ...earlier])] };
}

export function replaceCode(saved: SavedBot, code: string | null): SavedBot {
  return keeping(saved.code, { ...saved, code });
}

/** An edit of `before`. If that is not what is stored, another tab wrote meanwhile. */
export function editCode(saved: SavedBot, before: string | null, code: string | null): SavedBot {
  return saved.code === before ? { ...saved, code } : replaceCode(saved, code);
}

/** The code here stays in the editor, and a backup's other code joins the earlier versions. */
export function mergeBots(here: SavedBot, brought: SavedBot): SavedBot {
  const earlier = [...here.earlier, ...brought.earlier];
  return keeping(brought.code, { code: here.code ?? brought.code, earlier });
}
