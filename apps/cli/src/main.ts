import { start } from "./cli.js";

await start();
