export interface Preset {
  readonly title: string;
  readonly world: string;
  readonly lexicon: string;
  readonly sentences: readonly string[];
}

const WORLD = `individuals = {Pat, Sal, Sam, Lou, Kim}

student = {Pat, Sal, Sam}
teacher = {Lou, Kim}
happy = {Sal, Kim}

likes = {(Pat, Lou), (Sal, Lou),
         (Sam, Kim), (Lou, Kim)}
knows = {(Pat, Sal), (Sal, Pat),
         (Kim, Pat)}
`;

const CATEGORIES = String.raw`category S : t
category NP : e
category N : <e,t>
category VP = S\NP
root S

Pat := NP : Pat
Sal := NP : Sal
Sam := NP : Sam
Lou := NP : Lou
Kim := NP : Kim`;

export const PRESETS: readonly Preset[] = [
  {
    title: "English",
    world: WORLD,
    lexicon: `lexicon 1
extends english

# The world's own names are words
# already. Add any others here.
adores := verb : likes
pupil := noun : student
`,
    sentences: [
      "Every student likes a teacher",
      "Every teacher is happy",
      "Nobody adores Sam",
      "Who likes a happy teacher?",
      "Pat and Sal know each other",
    ],
  },
  {
    title: "From scratch",
    world: WORLD,
    lexicon: String.raw`lexicon 1
${CATEGORIES}

student := N : student
teacher := N : teacher
likes := VP/NP : \y x.likes(x,y)
knows := VP/NP : \y x.knows(x,y)
is happy := VP : happy
who := (N\N)/VP : \P Q x.(Q(x) & P(x))
every := (S/VP)/N :
  \P Q.all x.(P(x) -> Q(x))
some := (S/VP)/N :
  \P Q.exists x.(P(x) & Q(x))
`,
    sentences: ["Pat likes Lou", "Every student likes Lou", "Some student who knows Pat is happy"],
  },
  {
    title: "Spanish",
    world: WORLD,
    lexicon: String.raw`lexicon 1
${CATEGORIES}

category Obj : e
a := Obj/NP : \x.x
estudiante := N : student
docente := N : teacher
quiere := VP/Obj : \y x.likes(x,y)
conoce := VP/Obj : \y x.knows(x,y)
es feliz := VP : happy
no := VP/VP : \P x.-P(x)
cada := (S/VP)/N :
  \P Q.all x.(P(x) -> Q(x))
algún := (S/VP)/N :
  \P Q.exists x.(P(x) & Q(x))
`,
    sentences: ["Algún docente conoce a Pat", "Sam no es feliz", "Cada estudiante quiere a Lou"],
  },
];
