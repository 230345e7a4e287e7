import type { ClevrExample } from "@denotate/datasets";
import { subterms } from "@denotate/logic";
import {
  type Answered,
  type Lesson,
  type Shown,
  type Value,
  type Vision,
  variedSight,
} from "@denotate/module-networks";
import { CLEVR_VALUES, clevrModel } from "@denotate/module-networks/domains";
import { createEvaluator, memoryExecutor } from "@denotate/worlds";
import type { FormOf } from "./recipe.js";

type Attribute = keyof typeof CLEVR_VALUES;

const ATTRIBUTES = Object.keys(CLEVR_VALUES) as Attribute[];

/** Every noun phrase of one attribute or two, such as "red thing" and "large cube", with the attributes that it leaves open. */
function phrases(): { phrase: string; open: Attribute[] }[] {
  return ATTRIBUTES.flatMap((first, i) =>
    ATTRIBUTES.slice(i).flatMap((second) => {
      const open = ATTRIBUTES.filter((other) => other !== first && other !== second);
      const words = CLEVR_VALUES[first].flatMap((a) =>
        first === second ? [a] : CLEVR_VALUES[second].map((b) => `${a} ${b}`),
      );
      return words.map((said) => ({ phrase: second === "shape" ? said : `${said} thing`, open }));
    }),
  );
}

/** Short questions for the start of the curriculum, which CLEVR has few of. Their answers come from the scene graph. */
async function shortQuestions(scene: object, formOf: FormOf): Promise<Answered[]> {
  const evaluator = createEvaluator(clevrModel(scene));
  const answered = async (question: string): Promise<Answered[]> => {
    const form = await formOf(question);
    const outcome = form && evaluator.evaluate(form);
    return form && outcome?.ok ? [{ form, answer: memoryExecutor.view(outcome.denotation).rows[0][0] as Value }] : [];
  };
  const found: Answered[] = [];
  for (const { phrase, open } of phrases()) {
    const [count] = await answered(`How many ${phrase}s are there?`);
    if (count.answer !== 0 || open.length === ATTRIBUTES.length - 1) found.push(count);
    for (const attribute of count.answer === 1 ? open : [])
      found.push(...(await answered(`What ${attribute} is the ${phrase}?`)));
  }
  return found;
}

function answerValue(answer: string): Value {
  return answer === "yes" ? true : answer === "no" ? false : /^\d+$/.test(answer) ? Number(answer) : answer;
}

/** Two lessons on one render: one in its own colours, and one recoloured, with the questions that do not mind. */
export async function clevrLessons(
  vision: Vision,
  shown: Shown,
  examples: readonly ClevrExample[],
  formOf: FormOf,
): Promise<Lesson[]> {
  const questions = await shortQuestions(examples[0].scene, formOf);
  for (const { question, answer } of examples) {
    const form = await formOf(question);
    if (form !== undefined && answer !== undefined) questions.push({ form, answer: answerValue(answer) });
  }
  const isColourless = ({ form }: Answered): boolean =>
    !subterms(form).some((part) => part.kind === "constant" && part.name === "color");
  return [
    { sight: variedSight(vision, shown), questions },
    { sight: variedSight(vision, shown, true), questions: questions.filter(isColourless) },
  ];
}
