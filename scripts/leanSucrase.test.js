import { build } from "vite";
import { expect, test } from "vitest";
import { stripTypes } from "../src/botCode/parse.ts";
import { leanSucrase } from "./leanSucrase.ts";

const TYPESCRIPT = `import { type SnakeView, isSafe } from "recreio";
enum Way { Up = "U" }
interface Notes { turns?: number }
class Memory<T> { count = 1_000; constructor(private items: T[] = []) {} }
const first = <T,>(list: readonly T[]): T | undefined => list?.[0] ?? undefined;
export default function bot(view: SnakeView): string {
  try { return isSafe(view!, Way.Up as string) ? first<string>(["U"])! : "D"; } catch { return "L"; }
}`;

test("the page's lean sucrase removes types as the whole one does", async () => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    plugins: [leanSucrase],
    build: {
      write: false,
      minify: false,
      lib: { entry: "src/botCode/parse.ts", formats: ["cjs"] },
    },
  });
  const lean = {};
  new Function("exports", output[0].code)(lean);

  expect(output[0].code).not.toContain("class JestHoistTransformer");
  expect(lean.stripTypes(TYPESCRIPT)).toBe(stripTypes(TYPESCRIPT));
});
