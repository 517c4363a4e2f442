export const LANGUAGES = ["pt-BR", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The same texts in each language. Type the Portuguese as `typeof en`, so that none is missed. */
export type Dictionary<Texts> = Readonly<Record<Language, Texts>>;

/** Takes the first of the user's language tags (`pt-PT`, `en_GB.UTF-8`) that the arcade speaks. */
export function pickLanguage(tags: readonly string[]): Language {
  const spoken = tags.find((tag) => /^(pt|en)(?![a-z])/i.test(tag));
  return spoken?.toLowerCase().startsWith("pt") ? "pt-BR" : "en";
}

/** `Intl` counts 0 as singular in Brazilian Portuguese, but people say "0 tiros". */
export function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** Makes a dictionary out of other dictionaries. */
export function inEachLanguage<Texts>(make: (language: Language) => Texts): Dictionary<Texts> {
  return { "pt-BR": make("pt-BR"), en: make("en") };
}
