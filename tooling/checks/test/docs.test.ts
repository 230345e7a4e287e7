import { join } from "node:path";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { allExamples, examplesIn, runExample, writeModule } from "../src/examples.js";
import { ROOT } from "../src/workspace.js";

const examples = allExamples();
const needsShell = (language) => language === "console" && process.platform === "win32";

describe("the docs", () => {
  for (const example of examples) {
    test.skipIf(needsShell(example.language))(example.place, async () => {
      await expect(runExample(example)).resolves.toBeUndefined();
    });
  }

  test("every ts example type-checks", () => {
    const { options } = ts.getParsedCommandLineOfConfigFile(
      join(ROOT, "tsconfig.json"),
      { noUnusedLocals: false },
      ts.sys,
    );
    const files = examples.filter(({ language }) => language === "ts").map(writeModule);
    const program = ts.createProgram(files, options);
    const faults = files.flatMap((file) =>
      program
        .getSemanticDiagnostics(program.getSourceFile(file))
        .map(({ messageText }) => `${file}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`),
    );
    expect(faults).toEqual([]);
  });
});

describe("the runner", () => {
  const only = (language, code) => examplesIn(`\`\`\`sh\nno\n\`\`\`\n\`\`\`${language}\n${code}\n\`\`\`\n`, "page")[0];

  test("passes a true example and fails a false one", async () => {
    await runExample(only("ts", "console.log([1 + 1]); // => [ 2 ]"));
    await expect(runExample(only("ts", "console.log(1 + 1); // => 3"))).rejects.toThrow(/printed 2 and not 3/);
  });

  test.skipIf(needsShell("console"))("fails a command that prints something else", async () => {
    await expect(runExample(only("console", "$ denotate --version\nnot a version"))).rejects.toThrow(/It printed/);
  });
});
