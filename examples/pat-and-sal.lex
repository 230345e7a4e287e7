lexicon 1
# A small English lexicon, written out in full. The sentences are from Jacob Andreas's lecture "Formal Semantics".

category S : t
category NP : e
category N : <e,t>
category VP = S\NP
root S

constant pat, sal, sam, lou : e
constant shark, whale, happy, sad : <e,t>
constant likes, knows, contains : <e,<e,t>>

combinator composition on @ -0.1
combinator coordination on
raise NP => S/(S\NP) @ -0.1

Pat := NP : pat
Sal := NP : sal
Sam := NP : sam
Lou := NP : lou

shark := N : shark
whale := N : whale
happy := N : happy
sad := N : sad
inside := N/NP : \y x.contains(y,x)

likes | like := VP/NP : \y x.likes(x,y)
knows | know := VP/NP : \y x.knows(x,y)
is [a] := VP/N : \P.P
doesn't := VP/VP : \P x.-P(x)

nobody := S/VP : \P.all x.-P(x)
everyone := S/VP : \P.all x.P(x)
everyone who := (S/VP)/VP : \R P.all x.(R(x) -> P(x))
and := conj : \p q.(p & q)
or := conj : \p q.(p | q)

# Apposition: "Sam is inside Lou, a shark"
"," a := ((S\(S/NP))\NP)/N : \N x P.(N(x) & P(x))
