import { defineCommand, usageError } from "../command.js";
import { FORMULA_OPTIONS, readFormula, splitText } from "../formulas.js";
import { ANSWER_OPTIONS, printAnswer } from "../output/answer.js";
import { answerStyle, EXECUTOR_OPTION, loadEngine, SOURCE_OPTIONS } from "../sources.js";

export const command = defineCommand({
  usage: ['SOURCE... "form" [options]', 'SOURCE... --dcs "expression" [options]'],
  options: { ...FORMULA_OPTIONS, ...ANSWER_OPTIONS, ...SOURCE_OPTIONS, ...EXECUTOR_OPTION },
  async run(args, values) {
    const { paths, text } = splitText(args, values, "a form");
    if (paths.length === 0) throw usageError('Name a file and a form: denotate run sales.csv "count(sales)"');
    const engine = await loadEngine(paths, { ...values, parser: ["lexicon"] });
    const style = await answerStyle(engine, values);
    return printAnswer(await engine.run(readFormula(text, values, { signature: engine.world.signature })), style);
  },
});
