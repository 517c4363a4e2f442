/** Made by `scripts/lessonSources.ts`: the text of each file that a lesson names, by its path. */
declare module "virtual:lesson-sources" {
  const sources: Readonly<Record<string, string>>;
  export default sources;
}
