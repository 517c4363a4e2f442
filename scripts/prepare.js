/** npm runs this before it packs, and after it installs here or in the clone of a git URL. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { installPackages, root } from "./shell.js";

const npmHasInstalled = ["install", "ci"].includes(process.env.npm_command ?? "");
const toolsAreThere = existsSync(join(root, "node_modules", "vite"));
if (npmHasInstalled && toolsAreThere) await installPackages(() => undefined);

await import("./build.js");
