/** Templates for questions about tables, models and knowledge bases. It has no words, and allows either word order. */
export const QUESTION_SEED: string = String.raw`lexicon 2

category NP : e                 # one thing
category N : [e]                # a description, which may still be narrowed
category Set : [e]              # some things
category Q : <<e,t>,t>          # a quantifier
category Rel : <e,<e,t>>        # a relation that has neither argument yet
category Rank : <[e],[e]>       # picks the winners
category Property : <e,?a>
category Literal, Value
category Values : [?a]
category Test : <?b,t>
category S : t
root NP, Set, Value, Values, S

rule N => Set : \P.P
rule N => N\N : \R P x.(member(x,P) & member(x,R))
rule NP => Q : \y P.P(y)
rule Set => Q : \R P.exists y.(member(y,R) & P(y))
rule Rank => Set/N : \r.r
rule Rank => Set\N : \r.r
rule Rank => (Set\N)/N : \r R P.r(\x.(member(x,P) & member(x,R))) @ -0.5
rule Literal => Test : \v w.(w = v)
rule Property => N/Test : \f T x.T(f(x)) @ -0.5
rule Property => N\Test : \f T x.T(f(x)) @ -0.5

# The world finds these in the sentence.
template name = NP : \x.x
template value = Literal : \v.v
template having = N : \P.P @ -1

template noun = N : \P.P
guess noun : <e,t>

template relation = N/Q : \r R x.R(\y.r(x,y))
template relation = N\Q : \r R x.R(\y.r(y,x))
template relation = N/Q : \r R x.R(\y.r(y,x)) @ -1
template relation = N\Q : \r R x.R(\y.r(x,y)) @ -1
template relation = Rel : \r.r
guess relation : <e,<e,t>>
guess relation : <e,<e,t>> = \r x y.r(y,x)
guess relation : <e,number> = \f x y.(f(x) > f(y))
guess relation : <e,number> = \f x y.(f(x) < f(y))
guess relation = \x y.(x != y)

template function = NP/NP : \f.f
template function = NP\NP : \f.f
template function = Set/Set : \f P.map(P,f)
template function = Set\Set : \f P.map(P,f)
template function = N/Q : \f R x.R(\y.(f(x) = y))
template function = N\Q : \f R x.R(\y.(f(x) = y))
guess function : <e,e>

template property = Property : \f.f
template property = Value/NP : \f.f
template property = Value\NP : \f.f
template property = Values/Set : \f P.map(P,f)
template property = Values\Set : \f P.map(P,f)
guess property : <e,?ordered>
guess property : <e,date> = \f x.yearOf(f(x))

# A property that is kept as a relation, as in triples.
template fact = Property : \r x.max(r(x), \v.v)
template fact = Property : \r x.min(r(x), \v.v) @ -0.5
template fact = N/Literal : \r v x.r(x,v)
template fact = N\Literal : \r v x.r(x,v)
template fact = Values/Q : \r R v.R(\x.r(x,v))
template fact = Values\Q : \r R v.R(\x.r(x,v))
template fact = N/Test : \r T x.exists v.(r(x,v) & T(v))
template fact = N\Test : \r T x.exists v.(r(x,v) & T(v))
guess fact : <e,<?ordered,t>>
guess fact : <e,<date,t>> = \r x v.exists d.(r(x,d) & yearOf(d) = v)
template amount = Property : \r x.sum(r(x), \v.v) @ -1
template amount = Property : \r x.mean(r(x), \v.v) @ -1
guess amount : <e,<number,t>>

template superlative = Rank : \r.r
guess superlative : <e,number> = \f P.argmax(P,f)
guess superlative : <e,number> = \f P.argmin(P,f)
guess superlative : <e,date> = \f P.argmax(P,f)
guess superlative : <e,date> = \f P.argmin(P,f)
guess superlative : <e,<number,t>> = \r P.argmax(P, \x.max(r(x), \v.v))
guess superlative : <e,<number,t>> = \r P.argmin(P, \x.min(r(x), \v.v))

template extreme = Rank/Property : \m f P.m(P,f)
template extreme = Rank\Property : \m f P.m(P,f)
template extreme = (Set/Property)/N : \m P f.m(P,f) @ -1
template extreme = (Rank\Rel)/N : \m R r P.m(P, \x.count(\y.(member(y,R) & r(x,y))))
template extreme = (Rank\Rel)\N : \m R r P.m(P, \x.count(\y.(member(y,R) & r(x,y))))
template extreme = (Rank/Rel)/N : \m R r P.m(P, \x.count(\y.(member(y,R) & r(x,y))))
template extreme = Rank\Rel : \m r P.m(P, \x.count(r(x))) @ -2
guess extreme = \P f.argmax(P,f)
guess extreme = \P f.argmin(P,f)

template counter = Value/Set : \c.c
template counter = Value\Set : \c.c
template counter = (Value\N)/N : \c R P.c(\x.(member(x,P) & member(x,R))) @ -0.5
guess counter = \P.count(P)

template statistic = Value/Values : \s V.s(V, \v.v)
template statistic = Value\Values : \s V.s(V, \v.v)
template statistic = (Value/Set)\Property : \s f P.s(P,f) @ -0.5
guess statistic = \V f.sum(V,f)
guess statistic = \V f.mean(V,f)
guess statistic = \V f.max(V,f) @ -1
guess statistic = \V f.min(V,f) @ -1

template modifier = N/N : \m.m
template modifier = N\N : \m.m @ -0.5
template modifier = Test/Test : \m T v.m(\w.T(w), v) @ -0.5
guess modifier = \P x.-member(x,P)

template determiner = Q/N : \d.d
template determiner = Q\N : \d.d @ -0.5
guess determiner = \R P.-exists y.(member(y,R) & P(y))

template connective = (N\N)/N : \c R P x.c(member(x,P), member(x,R))
template connective = (Q\NP)/NP : \c y x P.c(P(x), P(y))
template connective = (Test\Literal)/Literal : \c u v w.c(w = v, w = u)
guess connective = \p q.(p | q)

template comparison = Test/Literal : \c v w.c(w,v)
template comparison = Test\Literal : \c v w.c(w,v)
template comparison = (Q/N)/Literal : \c v R P.c(count(\y.(member(y,R) & P(y))), v) @ -1
template comparison = Q/Literal : \c v P.c(count(P), v) @ -2
guess comparison = \v w.(v = w)
guess comparison = \v w.(v > w)
guess comparison = \v w.(v < w)
guess comparison = \v w.(v >= w)
guess comparison = \v w.(v <= w)

# What may go unspoken: a relation, the noun for the things at large, a property, or "is".
guess Q => N\N : <e,<e,t>> = \r R P x.(member(x,P) & R(\y.r(x,y))) @ -3
guess Q => N\N : <e,<e,t>> = \r R P x.(member(x,P) & R(\y.r(y,x))) @ -3
guess Q => N/N : <e,<e,t>> = \r R P x.(member(x,P) & R(\y.r(x,y))) @ -3
guess N => Set : <e,t> = \R P x.(member(x,P) & R(x)) @ -4
guess Rank => Set : <e,t> = \R r.r(R) @ -6
guess Property => Values : <e,t> = \R f.map(R,f) @ -4
guess Test => N : <e,number> = \f T x.T(f(x)) @ -3
guess Test => N : <e,date> = \f T x.T(yearOf(f(x))) @ -3
guess NP => S/N = \x P.member(x,P) @ -4
`;
