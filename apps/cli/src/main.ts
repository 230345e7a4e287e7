import { main } from "./cli.js";

// A reader such as `head` may close the pipe once it has enough. That is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") process.stderr.write(`denotate: Cannot write the output: ${error.message}\n`);
  process.exit(error.code === "EPIPE" ? 0 : 2);
});

process.exitCode = await main(process.argv.slice(2));
