/**
 * The English fragment: function words, and a template for each class of content word.
 * Weights matter where readings differ. A rival within about 0.8 of the best makes an answer `unsure`.
 */
export const ENGLISH_LEXICON = String.raw`lexicon 1

category S : t                          # [dcl] statement, [q] yes-no question; in verb phrases, [b] bare and [pt] perfect
category Q                              # a question whose answer is a set or a value
category NP : e                         # [name], [def] a description, [fn] a function's value
category QP : <<e,t>,t>                 # a quantifier; its features decide its scope
category App, Tail : <<e,t>,t>          # "Lou, a shark"; "and Sam"
category N : <e,t>                      # [sg], [pl]
category Pred : <e,t>                   # what follows "is": [adj], [pp], [nom] "a shark", [the] "the shark"
category Has, There, Nor, NorVP : <e,t> # "(has) a brother"; "are there"; "nor sad"
category Group, Of : <e,t>              # "(the capitals of) the states"; "(the mean age) of the girls"
category But, Choice, ThanN : <e,t>     # "(everyone) but Lou"; "Pat or Sal"; "(more girls) than boys"
category Mutual : <e,<e,t>>             # "(are) friends"
category Claim : t                      # "(it is) raining"
category RN : <e,<e,t>>                 # a relational noun, owner first
category Fn : <e,e>                     # a noun for a function
category Measure : <e,?ordered>         # a noun for a number, date or text that things have
category Tally : <e,number>             # a noun for what a number counts: "pages"
category Order : <?ordered,<?ordered,t>>
category Value, UpTo : ?ordered
category Cmp : <?ordered,t>             # "over 5"; [when] "before 1990"
category Period, Until : <<?ordered,<?ordered,t>>,t>   # gives its first instant and the one after its last
category Num, Nth : number
category Amount : <number,t>            # "at least two"
category Sup, Best, Er : <<e,t>,[e]>        # "oldest"; [vp] "is the oldest", [with] "with the most"
category Extreme : <<e,?ordered>,<<e,t>,[e]>>
category Name, Subject, By, To, Than, As, Place, Within : e
category VP = S[dcl]\NP
category Bare = S[b]\NP
category Mod = N[?n]\N[?n]

root S[dcl], S[q], Q
combinator composition on @ -0.01
combinator coordination on
raise NP => S[?f]/(S[?f]\NP) @ -0.01

# The members with the value that comes after k others.
define nthMost = \k f N.filter(N, \x.member(f(x), take(drop(sortDown(distinct(map(N,f)), \v.v), k), 1)))
define nthLeast = \k f N.filter(N, \x.member(f(x), take(drop(sort(distinct(map(N,f)), \v.v), k), 1)))

define pairwise = \r G.all x y.(G(x) & G(y) & x != y -> r(x,y))

# Content words. A relation takes its subject first; for a relational noun, r(x,y) says that x is the noun of y.
template name = NP[name] : \x.x
template value = Value : \v.v
template number = Num : \n.n
template period = Period : \p.p
template statement = S[dcl] : \p.p
template statement = Claim : \p.p
template mutual_noun = Mutual : \r x y.(r(x,y) | r(y,x)) @ 6
template mutual_adjective = Mutual[named] : \r x y.(r(x,y) | r(y,x)) @ 6
template whose = (Q/VP)/N : \r N P x.exists y.(N(y) & r(x,y) & P(y))
template noun = N[sg] : \P.P
template plural_noun = N[pl] : \P.P
template adjective = Pred[adj] : \P.P
template modifier = Pred[pp] : \P.P
template intransitive = VP : \P.P
template intransitive_base = VP : \P.P
template intransitive_base = Bare : \P.P
template intransitive_participle = S[pt]\NP : \P.P
template verb = VP/NP : \r y x.r(x,y)
template verb_base = VP/NP : \r y x.r(x,y)
template verb_base = Bare/NP : \r y x.r(x,y)
template verb_participle = (S[pt]\NP)/NP : \r y x.r(x,y)
template verb_participle = Pred[pp]/By : \r x y.r(x,y)
template verb_participle = Pred[adj] : \r y.exists x.r(x,y) @ -0.5
template preposition = Pred[pp]/NP : \r y x.r(x,y)
template ditransitive = ((S\NP)/To)/NP : \r y z x.r(x,y,z)
template ditransitive = ((S\NP)/NP)/NP : \r z y x.r(x,y,z)
template place_verb = Bare/Place : \r y x.r(x,y)
template place_predicate = Pred[pp]/Place : \r y x.r(x,y)
template where = Q/NP : \r x y.r(x,y)
template possessive = (NP[def]/N[sg])\NP : \r x N.iota y.(N(y) & r(x,y))
template possessive = (QP[def]/N[pl])\NP : \r x N P.all y.(N(y) & r(x,y) -> P(y))
template possessive = (Pred[the]/N)\NP : \r x N y.(N(y) & r(x,y))
template relational_noun = RN[sg] : \r y x.r(x,y)
template relational_plural = RN[pl] : \r y x.r(x,y)
template function_noun = Fn : \f.f
template measure = Measure : \f.f
template tally = Tally : \f.f
template tally = Has\Cmp[size] : \f C x.C(f(x))
template measure_verb = (S\NP)/Cmp[size] : \f C x.C(f(x))
template event = (Pred[pp]/NP)/Order : \f O y x.O(f(x),f(y))
template event = ((S\NP)/NP)/Order : \f O y x.O(f(x),f(y))
template event = Pred[pp]/Cmp[when] : \f C x.C(f(x))
template event = (S\NP)/Cmp[when] : \f C x.C(f(x))
template more = Pred[pp]/Than : \f y x.(f(x) > f(y))
template less = Pred[pp]/Than : \f y x.(f(x) < f(y))
template more = Er : \f N.argmax(N,f)
template less = Er : \f N.argmin(N,f)
template as_much = Pred[pp]/As : \f y x.(f(x) >= f(y))
template as_little = Pred[pp]/As : \f y x.(f(x) <= f(y))
template more_than = Pred[pp]/Num : \f n x.(f(x) > n)
template less_than = Pred[pp]/Num : \f n x.(f(x) < n)
template most = Sup : \f N.argmax(N,f)
template least = Sup : \f N.argmin(N,f)
template most = Sup\Num : \f n N.take(sortDown(N,f),n)
template least = Sup\Num : \f n N.take(sort(N,f),n)
template most = Sup\Nth : \f k.nthMost(k,f)
template least = Sup\Nth : \f k.nthLeast(k,f)
template how_much = Q/NP : \f x.f(x)
template so_much = Pred[pp]\Cmp[size] : \f C x.C(f(x))

# Quantifiers. A [weak] one can follow "there is" and "has".
a | an := QP[a,weak]/N[sg] : \N P.exists x.(N(x) & P(x))
some [of the] := QP[some,weak]/N : \N P.exists x.(N(x) & P(x))
one of the := QP[some,weak]/N[pl] : \N P.exists x.(N(x) & P(x)) @ 2
any [of the] := QP[any,weak]/N : \N P.exists x.(N(x) & P(x))
no | none of the := QP[no,weak]/N : \N P.-exists x.(N(x) & P(x))
every | each := QP[every]/N[sg] : \N P.all x.(N(x) -> P(x))
all [the] | (all|each|every [one]) of the := QP[every]/N[pl] : \N P.all x.(N(x) -> P(x))
all [the] | (all|each|every [one]) of the := (QP[every]/N[pl])/Num : \n N P.(all x.(N(x) -> P(x)) & count(N) = n)
none of the := (QP[no,weak]/N[pl])/Num : \n N P.(-exists x.(N(x) & P(x)) & count(N) = n)
both [[of] the] := QP[def]/N[pl] : \N P.(all x.(N(x) -> P(x)) & count(N) = 2)
neither [of the] := QP[neither]/N : \N P.(-exists x.(N(x) & P(x)) & count(N) = 2)
most [of the] | more than half [of] the := QP[most]/N[pl] : \N P.(count(\x.(N(x) & P(x))) > count(\x.(N(x) & -P(x))))
[exactly] half [of] the := QP[most]/N[pl] : \N P.(count(\x.(N(x) & P(x))) = count(\x.(N(x) & -P(x))))
more := (QP[most]/ThanN)/N[pl] : \N M P.(count(\x.(N(x) & P(x))) > count(\x.(M(x) & P(x))))
fewer := (QP[most]/ThanN)/N[pl] : \N M P.(count(\x.(N(x) & P(x))) < count(\x.(M(x) & P(x))))
than := ThanN/N[pl] : \N.N
only := QP[only]/NP : \y P.(P(y) & all x.(P(x) -> x = y))
only := QP[only]/Group : \G P.all x.(G(x) <-> P(x)) @ 3
only := QP[only]/N[pl] : \N P.all x.(P(x) -> N(x))
not := QP[not]/QP[every] : \Q P.-Q(P)
everyone | everybody | everything := QP[every] : \P.all x.P(x)
everyone | everybody | everything := QP[every]/Mod : \M P.all x.(M(\y.true, x) -> P(x))
someone | somebody | something := QP[some,weak] : \P.exists x.P(x)
someone | somebody | something := QP[some,weak]/Mod : \M P.exists x.(M(\y.true, x) & P(x))
anyone | anybody | anything := QP[any,weak] : \P.exists x.P(x)
anyone | anybody | anything := QP[any,weak]/Mod : \M P.exists x.(M(\y.true, x) & P(x))
nobody | no one | nothing := QP[no,weak] : \P.all x.-P(x)
nobody | no one | nothing := QP[no,weak]/Mod : \M P.all x.(M(\y.true, x) -> -P(x))
himself | herself | itself | themselves := (S[?f]\NP)\((S[?f]\NP)/NP) : \r x.r(x,x)
himself | herself | itself | themselves := Pred[?f]\(Pred[?f]/NP) : \r x.r(x,x)
each other | one another := (S[dcl]\Group)\(VP/NP) : \r.pairwise(\x y.r(y,x))
are | were := (S[dcl]\Group[?g])/Mutual[?g] : pairwise
(are|were) not := (S[dcl]\Group[?g])/Mutual[?g] : \r.pairwise(\x y.-r(x,y))
are | were := (S[q]/Mutual[?g])/Group[?g] : \G r.pairwise(r,G)
rule NP => QP[name] : \x P.P(x) @ -0.02

# Exceptions: "everyone but Lou is sad" also says that Lou is not.
but | except [for] := But/.,NP : \y x.(x = y)
but | except [for] := But/.,Group : \G.G @ 3
every | each | all [the] := (QP[every]/.,But)/N : \N B P.all x.(N(x) -> (B(x) <-> -P(x)))
no := (QP[no]/.,But)/N : \N B P.all x.(N(x) -> (B(x) <-> P(x)))
everyone | everybody | everything := QP[every]/.,But : \B P.all x.(B(x) <-> -P(x))
nobody | no one | nothing := QP[no]/.,But : \B P.all x.(B(x) <-> P(x))
other than := Pred[pp]/NP : \y x.(x != y)

# A bare plural means "some", or as a subject "all".
rule N[pl] => QP[bare,weak] : \N P.exists x.(N(x) & P(x)) @ -0.7
rule N[pl] => S[dcl]/VP : \N P.all x.(N(x) -> P(x))
do | did := (S[q]/Bare)/N[pl] : \N P.all x.(N(x) -> P(x))
are | were := (S[q]/Pred)/N[pl] : \N P.all x.(N(x) -> P(x))

# Numerals. A bare one means "exactly", or less often "at least".
rule Num => Amount : \n m.(m = n)
rule Num => Amount : \n m.(m >= n) @ -0.5
rule Amount => QP[num,weak]/N : \A N P.A(count(\x.(N(x) & P(x))))
of the := (QP[num,weak]/N[pl])\Amount : \A N P.A(count(\x.(N(x) & P(x))))
exactly | just | only := Amount/Num : \n m.(m = n)
at least | no (fewer|less) than := Amount/Num : \n m.(m >= n)
at most | no more than := Amount/Num : \n m.(m <= n)
more than | over := Amount/Num : \n m.(m > n)
(fewer|less) than | under := Amount/Num : \n m.(m < n)
or more := Amount\Num : \n m.(m >= n)

# Scope. A quantifier takes scope where it stands, and some may take it over the whole clause.
rule QP => S[dcl]/VP : \Q.Q
rule QP => (S[?f]\NP)\((S[?f]\NP)/NP[here]) : \Q r x.Q(\y.r(y,x))
rule QP => ((S[?f]\NP)/var)\(((S[?f]\NP)/var)/NP) : \Q r z x.Q(\y.r(y,z,x))
rule QP => Pred[pp]\(Pred[pp]/NP[here]) : \Q r x.Q(\y.r(y,x))
rule QP[weak] => N[?n]\(N[?n]/NP) : \Q r x.Q(\y.r(y,x))
rule QP[every] => N[?n]\(N[?n]/NP) : \Q r x.Q(\y.r(y,x)) @ -0.3
rule QP[every] => QP[of]\(NP/NP) : \Q f P.Q(\y.P(f(y))) @ 0.2
rule QP[a] => S[?f]\(S[?f]/NP) : \Q.Q @ -1.7
rule QP[some] => S[?f]\(S[?f]/NP) : \Q.Q @ -1.7
rule QP[every] => S[?f]\(S[?f]/NP) : \Q.Q @ -1.7
rule QP[a] => (S[dcl]/QP[every])/(VP/NP) : \Q r W.W(\y.Q(\x.r(y,x))) @ -0.6
rule QP[some] => (S[dcl]/QP[every])/(VP/NP) : \Q r W.W(\y.Q(\x.r(y,x))) @ -0.6
not := (Bare/QP[some])/(Bare/NP) : \r Q x.Q(\y.-r(y,x)) @ -0.2
not := (Bare/QP[def])/(Bare/NP) : \r Q x.Q(\y.-r(y,x)) @ -0.2

# Descriptions and possessives
the := NP[def]/N[sg] : \N.the(N)
the := QP[def]/N[pl] : \N P.all x.(N(x) -> P(x))
the := (QP[def]/N[pl])/Num : \n N P.(all x.(N(x) -> P(x)) & count(N) = n)
the := Fn/Fn : \f.f
the := Measure/Measure : \f.f
the := NP[name]/,NP[name] : \x.x @ -1
of := (N[?n]/NP)\RN[?n] : \r.r
of := (NP[def]/NP)\RN[sg] : \r y.the(r(y)) @ -1
of := (NP[fn]/NP)\Fn : \f.f
of := (Value/NP)\Measure : \f.f
's := (NP[def]/RN[sg])\NP : \y r.the(r(y))
's := (QP[def]/RN[pl])\NP : \y r P.all x.(r(y,x) -> P(x))
's := (Pred[the]/RN)\NP : \y r.r(y)
's := (Group[the]/RN[pl])\NP : \y r.r(y)
's := (Pred[nom]/RN)\QP[weak] : \Q r x.Q(\y.r(y,x))
's := (QP[of]/RN[sg])\QP[weak] : \Q r P.Q(\y.exists x.(r(y,x) & P(x)))
's := (QP[of]/RN[sg])\QP[every] : \Q r P.Q(\y.all x.(r(y,x) -> P(x)))
's := (NP[fn]/Fn)\NP : \y f.f(y)
's := (QP[of]/Fn)\QP[weak] : \Q f P.Q(\y.P(f(y)))
's := (QP[of]/Fn)\QP[every] : \Q f P.Q(\y.P(f(y)))
's := (Value/Measure)\NP : \y f.f(y)

# "The capitals of the states" and "cities in Texas and Ohio" ask for any of the group, not all of it.
the | all [[of] the] := Group[the]/N[pl] : \N.N
every | each := Group[the]/N[sg] : \N.N @ -0.1
and := (Group[named]\.,NP)/.,NP : \y x z.(z = x | z = y)
"," := (Group[named]\.,NP)/.,Group[named] : \G x z.(z = x | G(z)) @ -0.1
rule Group => N[?n]\(N[?n]/NP) : \G r x.exists y.(G(y) & r(y,x))
rule Pred[pp]/NP => Mod/Group : \r G N x.(N(x) & exists y.(G(y) & r(y,x))) @ 0.1

# The copula, auxiliaries and negation. "Is" and "not" do not compose, or an object would slip out of their scope.
# They pass on a missing object as a [gap], which only a question, a relative clause or a wide quantifier can fill.
is | are | was | were := VP/,Pred : \P.P
's := VP/,Pred : \P.P @ -2
is | are | was | were | 's := (VP/NP[gap])/,(Pred/NP) : \r.r
is | was | 's := VP/,Name : \y x.(x = y)
(are|were) (both|all) := VP/,Pred : \P.P
both | all | also := VP/,VP : \P.P @ -0.5
(is|was|'s) not := VP/,Name : \y x.(x != y)
be := Bare/Pred : \P.P
being := Pred[pp]/,Pred[pp] : \P.P
been := (S[pt]\NP)/Pred : \P.P
does | do | did | will := VP/Bare : \P.P
has | have | had := VP/(S[pt]\NP) : \P.P
not | never := (S[?f]\NP)/,(S[?f]\NP) : \P x.-P(x)
not | never := ((S[?f]\NP)/NP[gap])/,((S[?f]\NP)/NP) : \r y x.-r(y,x)
not := Pred[not]/,Pred : \P x.-P(x)
not := (Pred[not]/NP[gap])/,(Pred/NP) : \r y x.-r(y,x)
not := Pred[pp]/,Pred[pp] : \P x.-P(x)
a | an := Pred[nom]/N[sg] : \N.N
a | an := Pred[nom]/RN[sg] : \r x.exists y.r(y,x)
one of the := Pred[nom]/N[pl] : \N.N
the := Pred[the]/N : \N.N
the only := Pred[the]/N[sg] : \N x.(N(x) & count(N) = 1)
rule N[pl] => Pred[nom] : \N.N
rule NP[name] => Name : \x.x @ -2
rule NP[fn] => Pred[the] : \y x.(x = y)
by := By/NP : \x.x
to := To/NP : \x.x
than := Than/NP : \x.x
there (is|are|was|were|'s|exists|exist) := S[dcl]/QP[weak] : \Q.Q(\x.true)
there (is|are|was|were) not := S[dcl]/QP[weak] : \Q.-Q(\x.true)
there (is|are|was|were) := (S[dcl]/N)/Num : \n N.(count(N) = n) @ 1.5

# Modifiers and relative clauses
rule Pred[adj] => N[?n]/N[?n] : \P N x.(P(x) & N(x)) @ -0.05
rule Pred[adj] => RN[?n]/RN[?n] : \P r y x.(P(x) & r(y,x)) @ -0.1
rule RN[?n] => N[?n] : \r x.exists y.r(y,x) @ -6
rule Pred[pp] => Mod : \P N x.(N(x) & P(x))
rule S[dcl]/NP => Mod : \P N x.(N(x) & P(x)) @ -1
who | that | which := Mod/VP : \P N x.(N(x) & P(x))
who | whom | that | which := Mod/(S[dcl]/NP) : \P N x.(N(x) & P(x))
whose := (Mod/VP)/RN : \r P N y.(N(y) & exists x.(r(y,x) & P(x)))
whose := (Mod/VP)/Fn : \f P N y.(N(y) & P(f(y)))
whose := (Mod/(S[dcl]\Value))/Measure : \f C N y.(N(y) & C(f(y)))

# What an apposition says holds outside any negation, so it takes scope over the whole clause.
"," := (App\NP)/Pred[nom] : \N x P.(N(x) & P(x))
"," := (App\NP)/Pred[the] : \N x P.(N(x) & P(x))
"," (who|which) := (App\NP)/VP : \N x P.(N(x) & P(x))
"," (who|whom|which) := (App\NP)/(S[dcl]/NP) : \N x P.(N(x) & P(x))
the := (App\NP[name])/N[sg] : \N x P.(N(x) & P(x)) @ -1
the := (App/NP[name])/N[sg] : \N x P.(N(x) & P(x)) @ -1
rule App => S[dcl]/VP : \Q.Q
rule App => S[?f]\(S[?f]/NP) : \Q.Q
rule App => Q\(Q/NP) : \Q f x.Q(\y.f(y,x))

# Coordination. Between nouns, "and" usually gathers: "girls and boys".
and := conj : \p q.(p & q)
but := (S[dcl]\.,S[dcl])/.,S[dcl] : \q p.(p & q)
but := ((S[?f]\NP)\.,(S[?f]\NP))/.,(S[?f]\NP) : \B A x.(A(x) & B(x))
but := (Pred[adj]\.,Pred[adj])/.,Pred[adj] : \B A x.(A(x) & B(x))
but not := (QP[def]\.,QP)/.,QP : \B A P.(A(P) & -B(P))
or := conj : \p q.(p | q)
and := (N[?n]\.,N[?n])/.,N[?n] : \B A x.(A(x) | B(x)) @ 0.5
and := (RN[?n]\.,RN[?n])/.,RN[?n] : \B A y x.(A(y,x) | B(y,x)) @ 0.5
and := (Pred[the]\.,Pred[the])/.,Pred[the] : \B A x.(A(x) | B(x)) @ 0.5
and := (Group[the]\.,Group)/.,Group : \B A x.(A(x) | B(x)) @ 0.5
and | but := (Pred[both,and]\.,Pred)/.,Pred : \B A x.(A(x) & B(x)) @ -0.01
or := (Pred[both,or]\.,Pred)/.,Pred : \B A x.(A(x) | B(x)) @ -0.01
"," := (Pred[both,and]\.,Pred[adj])/.,Pred[both,and] : \B A x.(A(x) & B(x))
"," := (Pred[both,or]\.,Pred[adj])/.,Pred[both,or] : \B A x.(A(x) | B(x))
and := Tail[and]/.,QP : \Q.Q
or := Tail[or]/.,QP : \Q.Q
nor := Tail[nor]/.,QP : \Q.Q
"," := (Tail[and]/.,Tail[and])/.,QP : \A B P.(A(P) & B(P))
"," := (Tail[or]/.,Tail[or])/.,QP : \A B P.(A(P) | B(P))
rule Tail[and] => QP[def]\.,QP : \B A P.(A(P) & B(P))
rule Tail[or] => QP[any,weak]\.,QP : \B A P.(A(P) | B(P))
both := (QP[both]/.,Tail[and])/.,QP : \A B P.(A(P) & B(P))
nor := NorVP/.,(S\NP) : \P.P
neither := ((S[?f]\NP)/.,NorVP)/.,(S[?f]\NP) : \A B x.(-A(x) & -B(x))
neither := (QP[neither]/.,Tail[nor])/.,QP : \A B P.(-A(P) & -B(P))
nor := Nor/.,Pred : \P.P
neither := (Pred[not]/.,Nor)/.,Pred : \A B x.(-A(x) & -B(x))
either := (QP[any,weak]/.,Tail[or])/.,QP : \A B P.(A(P) | B(P))
either | both := Pred[both]/.,Pred[both] : \P.P
either := S[dcl]/.,S[dcl] : \p.p @ -0.1
if := (S[dcl]/S[dcl])/S[dcl] : \p q.(p -> q)
if := (S[dcl]\S[dcl])/S[dcl] : \p q.(p -> q)
then := S[dcl]/S[dcl] : \p.p @ -0.1
only if := (S[dcl]\S[dcl])/S[dcl] : \q p.(p -> q)
if and only if | iff := (S[dcl]\S[dcl])/S[dcl] : \q p.(p <-> q)
unless := (S[dcl]\S[dcl])/S[dcl] : \q p.(p | q)
it is (not (the case|true)|false) that := S[dcl]/S[dcl] : \p.-p
it (is|'s) := S[dcl]/Claim : \p.p
it (is|'s) not := S[dcl]/Claim : \p.-p
is it := S[q]/Claim : \p.p
it is (the case|true) that := S[dcl]/S[dcl] : \p.p

# Having
has | have | had := VP/Has : \P.P
have := Bare/Has : \P.P
with | having := Pred[pp]/Has : \P.P
without := Pred[pp]/Has : \P x.-P(x)
rule QP[weak]/N[?n] => Has/RN[?n] : \D r y.D(r(y), \x.true)
rule RN[pl] => Has : \r y.exists x.r(y,x)
rule RN => Has/NP[name] : \r x y.r(y,x)
rule Measure => Has/Cmp : \f C x.C(f(x))
a | an := (Has/Cmp)/Measure : \f C x.C(f(x))
the | a | an := (Has/NP[name])/RN[sg] : \r x y.r(y,x)
more := (Has/Than)/RN[pl] : \r y x.(count(r(x)) > count(r(y)))
fewer := (Has/Than)/RN[pl] : \r y x.(count(r(x)) < count(r(y)))
[a] (larger|bigger|higher|greater) | more := (Has/Than)/Measure : \f y x.(f(x) > f(y))
[a] (smaller|lower) | less | fewer := (Has/Than)/Measure : \f y x.(f(x) < f(y))
the same := (Has/As)/Measure : \f y x.(f(x) = f(y))
as := As/NP : \x.x

# Values and dates
rule Num => Value : \n.n
rule Value => Cmp[size] : \w v.(v = w)
rule Period => Cmp[date] : \p v.p(\s u.(v >= s & v < u)) @ -0.1
exactly | equal to := Cmp[size]/Value : \w v.(v = w)
over | above | (more|greater|larger|bigger|higher) than := Cmp[size]/Value : \w v.(v > w)
under | below | (less|smaller|lower) than := Cmp[size]/Value : \w v.(v < w)
at least := Cmp[size]/Value : \w v.(v >= w)
at most := Cmp[size]/Value : \w v.(v <= w)
of := Cmp[of]/Cmp[size] : \C.C
not := Cmp[not]/Cmp : \C v.-C(v)
between := (Cmp[size]/UpTo)/Value : \s u v.(v >= s & v <= u)
and := UpTo/Value : \v.v
in | on | during := Cmp[when]/Period : \p v.p(\s u.(v >= s & v < u))
before := Cmp[when]/Period : \p v.p(\s u.(v < s))
after := Cmp[when]/Period : \p v.p(\s u.(v >= u))
since := Cmp[when]/Period : \p v.p(\s u.(v >= s))
between := (Cmp[when]/Until)/Period : \p q v.p(\s u.q(\t w.(v >= s & v < w)))
and := Until/Period : \p.p
before := Order : \v w.(v < w)
after := Order : \v w.(v > w)
is | was := (S[dcl]\Value)/Cmp : \C.C
[the] (average|mean) := (Value/Of)/Measure : \f G.mean(G,f)
[the] total := (Value/Of)/Measure : \f G.sum(G,f)
[the] (maximum|highest|largest|greatest) := (Value/Of)/Measure : \f G.max(G,f)
[the] (minimum|lowest|smallest) := (Value/Of)/Measure : \f G.min(G,f)
[the] (maximum|highest|largest|greatest) := Value/Measure : \f.max(\x.true,f) @ -6
[the] (minimum|lowest|smallest) := Value/Measure : \f.min(\x.true,f) @ -6
[the] (average|mean) := Value/Measure : \f.mean(\x.true,f) @ -6
[the] number of := Measure/Tally : \f.f
of := Of/Group : \G.G
of := Of/N[pl] : \N.N
[the] number of := Value/N[pl] : \N.count(N)

# Superlatives range over the whole noun phrase, and keep ties.
the := (NP[def]/N[sg])/Sup : \s N.the(s(N))
the := (Pred[the]/N)/Sup : \s N x.member(x, s(N))
the := Pred[the]/Sup : \s x.member(x, s(\y.true)) @ -6
's := ((NP[def]/RN[sg])/Sup)\NP : \y s r.the(s(r(y)))
's := ((Pred[the]/RN)/Sup)\NP : \y s r x.member(x, s(r(y)))
the := (NP[def]/Best[with])/N[sg] : \N s.the(s(N))
the := (Pred[the]/Best[with])/N : \N s x.member(x, s(N))
(is|are|was|were) [the] := Best[vp]/Sup : \s.s
largest | biggest | highest | greatest | most := Extreme : \f N.argmax(N,f)
smallest | lowest | least | fewest := Extreme : \f N.argmin(N,f)
largest | biggest | highest | greatest | most := Extreme\Nth : nthMost
smallest | lowest | least | fewest := Extreme\Nth : nthLeast
(has|have|had) the := (Best[vp]/Measure)/Extreme : \E f.E(f)
with the := (Best[with]/Measure)/Extreme : \E f.E(f)
(has|have|had) the most := Best[vp]/RN[pl] : \r N.argmax(N, \y.count(r(y)))
(has|have|had) the fewest := Best[vp]/RN[pl] : \r N.argmin(N, \y.count(r(y)))
with the most := Best[with]/RN[pl] : \r N.argmax(N, \y.count(r(y)))
with the fewest := Best[with]/RN[pl] : \r N.argmin(N, \y.count(r(y)))
the most := (Best[vp]\(VP/NP))/N[pl] : \M r N.argmax(N, \x.count(\y.(M(y) & r(y,x))))
the fewest := (Best[vp]\(VP/NP))/N[pl] : \M r N.argmin(N, \x.count(\y.(M(y) & r(y,x))))
second | 2nd := Nth : 1
third | 3rd := Nth : 2
fourth | 4th := Nth : 3
fifth | 5th := Nth : 4
who | that | which := Best[with]/Best[vp] : \s.s

# Questions
does | do | did | will := (S[q]/Bare)/QP : \Q.Q
(do|did) the := ((S[q]/NP[gap])/,(Bare/NP))/N[pl] : \N r y.exists x.(N(x) & r(y,x)) @ -0.3
is | are | was | were := (S[q]/Pred)/QP : \Q.Q
has | have | had := (S[q]/(S[pt]\NP))/QP : \Q.Q
does | do | did | will := (S[q]/Bare)/App : \Q.Q
is | are | was | were := (S[q]/Pred)/App : \Q.Q
is | was := (S[q]/Name)/QP : \Q y.Q(\x.(x = y))
is | was := (S[q]/Cmp)/Value : \v C.C(v)
(is|are|was|were) there := S[q]/QP[weak] : \Q.Q(\x.true)
(is|are|was|were) there := (S[q]/N)/Num : \n N.(count(N) = n) @ 1.5
is it (the case|true) that := S[q]/S[dcl] : \p.p
(who|what) [is it that] | which := Q/VP : \P.P
who | whom | what := Q/(S[q]/NP) : \P.P
who | what | which := Q/Best[vp] : \s.s(\x.true)
(who|what|which) (is|was) := (Q/Choice)/Er : \s C.s(C)
or := (Choice\.,NP)/.,NP : \y x z.(z = x | z = y)
what (is|was|'s) := Q/Value : \v.v
(which|what) [of the] := (Q/VP)/N : \N P x.(N(x) & P(x))
(which|what) [of the] := (Q/(S[q]/NP))/N : \N P x.(N(x) & P(x))
which | what := (Q/There)/N : \N P x.(N(x) & P(x))
(which|what) [of the] := (Q/Best[vp])/N : \N s.s(N)
which | what := (Q/(S[q]/Has))/RN : \r F x.F(\y.r(y,x))
which | what := (Q/(S[q]/Has))/Measure : \f F v.F(\y.(f(y) = v))
which | what := (Q/Subject)/RN[sg] : \r.r @ -1
which | what := (Q/Subject)/Fn : \f.f @ -1
which | what := (Q/Subject)/Measure : \f.f @ -1
is | was := Subject/NP : \x.x
[in] (which|what) year := Q/(S[q]/Cmp[when]) : \F v.F(\w.(yearOf(w) = v))
[in] (which|what) year := Q/(S[q]/Cmp[when]) : \F v.F(\w.(w = v)) @ -6
whose := (Q/VP)/RN : \r P y.exists x.(r(y,x) & P(x))
whose := (Q/VP)/Fn : \f P y.P(f(y))
where := Q/(S[q]/Place) : \P.P
(in|at|on) (which|what) := (Q/(S[q]/Place))/N : \N P x.(N(x) & P(x))
when := Q/(S[q]/Cmp[when]) : \F v.F(\w.(w = v))
how many [of the] := (Q/VP)/N[pl] : \N P.count(\x.(N(x) & P(x)))
how many [of the] := (Q/(S[q]/NP))/N[pl] : \N P.count(\x.(N(x) & P(x)))
how many := (Q/There)/N[pl] : \N P.count(\x.(N(x) & P(x)))
how many := (Q/(S[q]/Has))/RN[pl] : \r F.count(\x.F(\y.r(y,x)))
how many := (Q/(S[q]/Has))/Tally : \f F v.F(\y.(f(y) = v))
how many := (Q/Within)/Tally : \f.f
(live|are [there]) in := Within/NP : \x.x
how much := Q/(S[q]/Cmp[size]) : \F v.F(\w.(w = v)) @ -1
how many | count [all] [the] := Q/N[pl] : \N.count(N) @ -1
(is|are|was|were) there | exist := There : \x.true
(is|are|was|were) there := There/Pred[pp] : \P.P
things | individuals := N[pl] : \x.true @ -1
thing | individual := N[sg] : \x.true @ -1
(list|name|find|show [me]|give me) [all [of]] := Q/Pred[the] : \P.P
(list|name|find|show [me]|give me) [all] := Q/N[pl] : \P.P
(list|name|find|show [me]|give me) every := Q/N[sg] : \P.P
rule Pred[the] => Q : \P.P @ -4
rule N => Q : \P.P @ -4
rule Value => Q : \v.v @ -4
`;
