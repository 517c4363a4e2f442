import type { VNode } from "preact";
import { onlineMessages } from "../../../messages/online.ts";
import { MAX_NAME_LENGTH } from "../../../online/limits.ts";
import { inLanguage } from "../../kit/settings.ts";
import { nickname } from "./client/nickname.ts";

export function NicknameField(): VNode {
  const text = inLanguage(onlineMessages);
  return (
    <label class="field nickname">
      {text.nickname}
      <input
        class="text-field"
        value={nickname.value}
        maxLength={MAX_NAME_LENGTH}
        placeholder={text.optional}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => nickname.update(() => event.currentTarget.value)}
      />
    </label>
  );
}
