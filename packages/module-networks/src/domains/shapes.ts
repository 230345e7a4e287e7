import { createSignature, parseType } from "@denotate/logic";
import { lazy } from "@denotate/logic/internal";
import type { Vocabulary } from "../modules.js";

const PROPERTIES = ["red", "green", "blue", "circle", "square", "triangle"];
const RELATIONS = ["left_of", "right_of", "above", "below"];

/** SHAPES has three colours and three shapes on a grid. A variable ranges over cells, and a relation is one step. */
export const shapesVocabulary: () => Vocabulary = lazy(() => ({
  signature: createSignature([
    ...PROPERTIES.map((name) => ({ name, type: parseType("<e,t>"), phrases: [name] })),
    ...RELATIONS.map((name) => ({ name, type: parseType("<e,<e,t>>"), phrases: [name.replace("_", " ")] })),
  ]),
}));

/** The English of SHAPES, and the counting and negation that the same modules can answer. */
export const SHAPES_LEXICON = String.raw`lexicon 1
category S : t
category Count : number
category N, Pred, PP : <e,t>
category NP : <<e,t>,t>
root S, Count

define both = \P Q x.(P(x) & Q(x))
# A cell may be empty, so "a shape" is one with a shape or a colour.
define something = \x.(circle(x) | square(x) | triangle(x))

template colour = N/N : both
template colour = Pred : \P.P
template colour = N/Thing : \P Q.P
template relation = PP/NP : \r Q x.Q(\y.r(x,y))
# "left of above a circle" takes two steps, through a cell that may be empty.
template relation = PP/PP : \r P x.exists y.(r(x,y) & P(y))
category Thing : <e,t>

red := colour : red
green := colour : green
blue := colour : blue
circle | circles := N : circle
square | squares := N : square
triangle | triangles := N : triangle
shape | shapes | thing | things | object | objects := Thing : something
[directly] ([to the] left of) := relation : left_of
[directly] ([to the] right of) := relation : right_of
[directly] above := relation : above
[directly] (below | under) := relation : below

rule Thing => N : \P.P @ -6
rule PP => Pred : \P.P
rule N => Pred : \P.P @ -1
a | an | any | some := NP/N : \P Q.exists x.(P(x) & Q(x))
a | an := Pred/N : \P.P
every | each | all | all the := NP/N : \P Q.all x.(P(x) -> Q(x))
no := NP/N : \P Q.-exists x.(P(x) & Q(x))
not := Pred/Pred : \P x.-P(x)

is | are := (S/Pred)/NP : \Q P.Q(P)
is there | are there := S/NP : \Q.Q(\x.true)
is there | are there := (S/PP)/NP : \Q P.Q(P)
how many := (Count/Are)/N : \P Q.count(both(P,Q))
category Are : <e,t>
are | is | are there := Are/Pred : \P.P
are there := Are : \x.true
`;
