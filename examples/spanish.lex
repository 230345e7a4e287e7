lexicon 1
# Spanish for the same world as pat-and-sal.lex. The sentences are from Jacob Andreas's lecture "Formal Semantics".

category S : t
category NP, Dat : e      # Dat is a phrase with "a", such as "a Sal"
category N : <e,t>
category VP = S\NP
root S

constant pat, sal, sam, lou : e
constant shark, whale, sad : <e,t>
constant likes, contains : <e,<e,t>>

combinator composition on @ -0.1
combinator coordination on
raise NP => S/(S\NP) @ -0.1

Pat := NP : pat
Sal := NP : sal
Sam := NP : sam
Lou := NP : lou

tiburón := N : shark
ballena := N : whale
triste := N : sad
dentro de := N/NP : \y x.contains(y,x)

es (un|una) | está := VP/N : \P.P
no := VP/VP : \P x.-P(x)
y := conj : \p q.(p & q)

# "A Sal le gusta Pat": the lecture writes this as likes(Pat, Sal), and so does this entry.
# In everyday Spanish it is Sal who likes Pat. To get that, write likes(x,y).
a := Dat/NP : \x.x
le gusta := (S\Dat)/NP : \y x.likes(y,x)
a nadie le gusta := S/NP : \y.all x.-likes(x,y)

"," (un|una) := ((S\(S/NP))\NP)/N : \N x P.(N(x) & P(x))
