import { build, install } from "./workspace.js";

if (process.argv.includes("--install")) install();
build();
