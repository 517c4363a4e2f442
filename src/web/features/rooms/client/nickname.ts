import * as v from "valibot";
import { MAX_NAME_LENGTH } from "../../../../online/limits.ts";
import { tidyName } from "../../../../online/protocol.ts";
import { stored } from "../../../kit/storage.ts";

/** As it was typed. */
export const nickname = stored("nickname", v.string(), "");

/** Tidying can lengthen a name, and cutting can split a character, so it is tidied twice. */
export function nameToSend(): string {
  return tidyName(tidyName(nickname.value).slice(0, MAX_NAME_LENGTH));
}
