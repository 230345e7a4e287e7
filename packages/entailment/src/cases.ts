import type { DiscourseReading } from "@denotate/discourse";
import { domainsOf, grantedBy, inOneScene, isCaption, majorities } from "./presuppositions.js";
import type { PairReading } from "./readings.js";
import type { Case, Item } from "./trial.js";
import type { Axiom } from "./verdict.js";

export interface Texts {
  readonly premises: readonly string[];
  readonly hypothesis: string;
}

/** `scene` is true if the caller says that there is one scene. Left out, captions are guessed to share one. */
export function caseOf(reading: PairReading, texts: Texts, axioms: readonly Axiom[], scene: boolean | undefined): Case {
  const { premises, alone, bound, goal } = reading;
  const items = (some: readonly Axiom[], from: Partial<Item> = {}): Item[] =>
    some.map((axiom) => ({ ...from, form: axiom.form, axiom }));
  const sentences = [...(premises.whole?.sentences ?? []), ...alone.sentences];
  const isOneScene = scene ?? sentences.every(({ words }) => isCaption(words));
  const given = premises.forms.flatMap((form, premise) => [
    { form, premise },
    ...items(domainsOf(form, texts.premises[premise]), { premise }),
  ]);
  const ofHypothesis = { isHypothesis: true };
  const opposed = [
    { form: bound.term, ...ofHypothesis },
    ...items(domainsOf(bound.term, texts.hypothesis), ofHypothesis),
  ];
  const sceneOf = (form: Item["form"], within: DiscourseReading, text: string, from: Partial<Item>): Item[] =>
    isOneScene ? items(inOneScene(form, within, text, !scene), from) : [];
  return {
    given: [...given, ...items(axioms)],
    granted: items(grantedBy(alone)),
    goal: goal.term,
    opposed: [
      ...opposed,
      ...items(majorities(premises.forms, bound.term), ofHypothesis),
      ...premises.forms.flatMap((form, premise) =>
        sceneOf(form, premises.whole as DiscourseReading, texts.premises[premise], { premise }),
      ),
      ...sceneOf(alone.grounded, alone, texts.hypothesis, ofHypothesis),
    ],
  };
}
