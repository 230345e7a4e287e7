import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../workspace.js";
import { referencePages } from "./reference.js";
import { readSurface } from "./surface.js";

const folder = join(ROOT, "docs", "api");
const pages = referencePages(readSurface(ROOT));
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
for (const [name, text] of pages) writeFileSync(join(folder, name), text);
