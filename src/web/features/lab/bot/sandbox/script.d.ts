/** `inside.ts` and all that it imports, as the text of one script. See scripts/botSandbox.ts. */
declare module "virtual:sandbox" {
  const script: string;
  export default script;
}
