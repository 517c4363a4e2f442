/** The files in `levels/`, read at build time: see vite.config.ts. */
declare module "virtual:levels" {
  const files: readonly { readonly name: string; readonly map: string }[];
  export default files;
}
