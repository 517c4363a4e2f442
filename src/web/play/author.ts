/** Who is at this computer. It is a name that they give, and no account: it guards nothing. */
import * as v from "valibot";
import { tidyName } from "../../formats/names.ts";
import { stored } from "../kit/storage.ts";

const author = stored("author", v.string(), "");

/** Empty for someone who gave no name. */
export function currentAuthor(): string {
  return author.value;
}

export function setAuthor(name: string): void {
  author.update(() => tidyName(name));
}

/** What to keep an author's work under. "João", "joão" and "Joao" are one person. */
export function authorKey(name: string): string {
  return tidyName(name)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();
}

export function isSameAuthor(one: string, other: string): boolean {
  return authorKey(one) === authorKey(other);
}
