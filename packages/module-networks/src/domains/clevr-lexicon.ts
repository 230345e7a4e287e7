/**
 * The English of CLEVR (Johnson et al., 2017). A noun takes at most one restriction, so a chain such as
 * "the cube left of the ball behind the cylinder" has one reading, which branches to the right.
 */
export const CLEVR_LEXICON = String.raw`lexicon 1
# Q is a question. Open is one that still needs a thing, which "it" stands for.
category Q
category Open : <thing,?a>
category NP : thing
# Noun has only adjectives, and N may have a restriction too. Rest is a restriction, Pred follows "is", and VP has a verb.
category Noun, N, Kinds, Rest, Pred, VP, PP, Same, Conjunct, Disjunct : <thing,t>
category Rel : <thing,<thing,t>>
category Attr : <thing,text>
category Like : <<thing,text>,text>
category Number : number
category Some : <thing,t>
category Compare : <number,<number,t>>
category Than, And, As, Of, It, There, Are, Made, Have, Stop, Its
root Q
combinator composition off

define both = \P Q x.(P(x) & Q(x))
define either = \P Q x.(P(x) | Q(x))
define has = \f v x.(f(x) = v)
# "The same" is said of another thing.
define shares = \f y x.(f(x) = f(y) & x != y)

template quality = Noun/Noun : both
template quality = Pred : \P.P
small | tiny | little := quality : has(size,"small")
large | big := quality : has(size,"large")
gray | grey := quality : has(color,"gray")
red := quality : has(color,"red")
blue := quality : has(color,"blue")
green := quality : has(color,"green")
brown := quality : has(color,"brown")
purple := quality : has(color,"purple")
cyan := quality : has(color,"cyan")
yellow := quality : has(color,"yellow")
rubber | matte := quality : has(material,"rubber")
metal | metallic | shiny := quality : has(material,"metal")
made of (rubber | matte) := Pred : has(material,"rubber")
made of metal := Pred : has(material,"metal")
cube | cubes | block | blocks := Noun : has(shape,"cube")
sphere | spheres | ball | balls := Noun : has(shape,"sphere")
cylinder | cylinders := Noun : has(shape,"cylinder")
thing | things | object | objects | item | items := Noun : thing
size := Attr : size
color | colour := Attr : color
material := Attr : material
shape := Attr : shape

# Restrictions
[to the | on the] left [side] of := Rel : \y x.left_of(x,y)
[to the | on the] right [side] of := Rel : \y x.right_of(x,y)
in front of := Rel : \y x.in_front_of(x,y)
behind := Rel : \y x.behind(x,y)
rule Rel => PP/NP : \r.r
and := Conjunct/PP : \P.P
rule PP => Rest/Conjunct : both
rule PP => Pred/Conjunct : both
both := (Pred/Conjunct)/PP : both
both := (Rest/Conjunct)/PP : both
rule PP => Rest : \P.P
rule PP => Pred : \P.P
as := As : true
the same := ((Same/NP)/As)/Attr : \f a.shares(f)
rule Same => Pred : \P.P
of | made of := Rest/Same : \P.P
with := Rest/Same : \P.P
of | made of := Pred/Same : \P.P
is | are := VP/Pred : \P.P
is not | are not := VP/Pred : \P x.-P(x)
has | have := VP/Same : \P.P
that | which := Rest/VP : \P.P
rule Noun => N : \P.P
rule Noun => N/Rest : both
# "Other" adds nothing to a restriction, which never holds of the thing that it mentions.
other := (N/Rest)/Noun : both
the := NP/N : \P.the(P)
a | an | any := Some/N : \P.P
another := (Some/Rest)/Noun : both
anything [else] | something [else] := Some/Rest : both(thing)
a | an := Pred/Noun : \P.P

# Counting
or := Disjunct/N : \P.P
rule N => Kinds/Disjunct : either
either := Kinds/Kinds : \P.P
are := VP/Kinds : \P.P
are := VP/Noun : \P.P
are there | are visible | are there in the (picture | image | scene) | are in the (picture | image | scene) := VP : \x.true
are there := VP/Rest : \P.P
how many | what number of := (Q/VP)/N : \P Q.count(both(P,Q))
how many other | what number of other := (Q/VP)/Noun : \P Q.count(both(P,Q))
is there | are there := Q/Some : \P.exists x.P(x)
are | is := (Q/There)/Some : \P v.exists x.P(x)
visible := There : true
the number of := Number/N : \P.count(P)
greater than | more than := Compare : \a b.(a > b)
less than | fewer than | smaller than := Compare : \a b.(a < b)
the same as | equal to := Compare : \a b.(a = b)
is := ((Q/Number)/Compare)/Number : \a c b.c(a,b)
than := Than : true
and := And : true
are there more := ((Q/N)/Than)/N : \P t Q.(count(P) > count(Q))
are there (fewer | less) := ((Q/N)/Than)/N : \P t Q.(count(P) < count(Q))
are there (an equal | the same) number of := ((Q/N)/And)/N : \P a Q.(count(P) = count(Q))
are there as many := ((Q/N)/As)/N : \P a Q.(count(P) = count(Q))

# Each question about one thing is said once, as a category that seeks the thing and then the rest.
it := It : true
its := Its : true
of := Of : true
is := Are : true
made of := Made : true
has | have := Have : true
category What : <thing,text>
what := What/Attr : \f.f
how (big | large) := What : size
rule What => (Q/NP)/Are : \f v x.f(x)
rule What => (Open/It)/Are : \f v i x.f(x)
what material is := (Q/Made)/NP : \x m.material(x)
what is := (Q/Made)/NP : \x m.material(x)
what [material] is it made of := Open : material
what is the := ((Q/NP)/Of)/Attr : \f o x.f(x)
what is its := Open/Attr : \f.f
is | has | is made of := (Q\NP)/What : \f x.f(x)

category Alike : <thing,<thing,t>>
category Own : <thing,t>
[made of | of] the same := Alike/Attr : \f x y.(f(x) = f(y))
rule Alike => (Own/NP)/As : \r a y x.r(x,y)
is := (Q/Own)/NP : \x P.P(x)
is it | does it have := Open/Own : \P.P
does := ((Q/Own)/Have)/NP : \x h P.P(x)
are := (((Q/Alike)/NP)/And)/NP : \x a y r.r(x,y)
do := ((((Q/Alike)/Have)/NP)/And)/NP : \x a y h r.r(x,y)
the same as := Like/NP : \y f.f(y)
the same as that of := Like/NP : \y f.f(y)
the same as the := ((Like/NP)/Of)/Attr : \g o y f.g(y)
is the := (((Q/Like)/NP)/Of)/Attr : \f o x L.(f(x) = L(f))
is its := (Open/Like)/Attr : \f L x.(f(x) = L(f))
category Plain : <thing,t>
template quality = Plain : \P.P
a | an := Plain/Noun : \P.P
rule Rel => Plain/NP : \r.r @ -6
is := (Q/Plain)/NP : \x P.P(x)
is it := Open/Plain : \P.P

category RelIt : <thing,<thing,t>>
rule Rel => RelIt/It : \r i.r
that is | that are := RelIt/RelIt : \r.r
how many | what number of := ((Open/RelIt)/AreMany)/Noun : \P v r y.count(both(P,r(y)))
category AreMany
are | are there := AreMany : true
is there (a | an | any) | are there any := (Open/RelIt)/Noun : \P r y.exists x.(P(x) & r(y,x))
there is := (Q/Open)/Some : \P f.f(the(P))
`;
