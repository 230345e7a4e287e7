/** A small grammar of route instructions. It names no landmark: those come from the map, and from learning. */
export const INSTRUCTION_SEED: string = String.raw`lexicon 2

category S, Route, AP : <event,t>     # an event, a sequence of events, a modifier of an event
category St : t                       # a statement
category NP : thing
category N : <thing,t>
category Dir : direction
category Num : number
root Route

rule S => Route : \p.p
rule S => Route/Route : \p q.then(p,q) @ -1.5
rule AP => S\S : \m p a.(p(a) & m(a))
rule AP => S : \m.m @ -1.2
rule St => S : \s a.expect(a,s) @ -0.3
rule NP => St : \x.at(you,x) @ -0.8
rule NP => AP : \x a.to(a,x) @ -2
rule NP => AP : \x a.along(a,x) @ -2
rule Dir => AP : \d a.dir(a,d)
rule Num => AP : \n a.len(a,n) @ -1.5
rule N => NP : \P.the(P) @ -0.5
rule N => N/N : \A P x.(P(x) & A(x))

template verb = S : \v.v
template transitive = S/NP : \r x a.(move(a) & r(a,x))
template facing = S/NP : \r x a.(turn(a) & post(a,r(you,x)))
template facing = AP/NP : \r x a.post(a,r(you,x)) @ -0.2
template facing = S/Dir : \r d a.(turn(a) & dir(a,d))
template path = AP/NP : \r x a.r(a,x)
template clause = AP/St : \r s a.r(a,s)
template setting = (S/S)/NP : \r x p a.(p(a) & r(a,x))
template premise = (S/S)/St : \r s p a.(p(a) & r(a,s))
template adverb = AP : \m.m
template unit = AP\Num : \r n a.r(a,n)
template sequence = (Route/Route)\S : \r p q.r(p,q)
template direction = Dir : \d.d
template bearing = St\NP : \d x.lies(x,d)
template bearing = St/NP : \d x.lies(x,d) @ -0.3
template bearing = N\N : \d P x.(P(x) & lies(x,d)) @ -0.3
template side = (St\NP)/Dir : \r d x.r(x,d)
template side = (St/NP)/Dir : \r d x.r(x,d) @ -0.3
template side = (N\N)/Dir : \r d P x.(P(x) & r(x,d)) @ -0.3
template stance = St/NP : \r x.r(you,x)
template relation = (N\N)/NP : \r y P x.(P(x) & r(x,y))
template link = (St\NP)/NP : \r y x.r(x,y)
template noun = N : \P.P
template ordinal = N/N : \n P x.(P(x) & order(x,n))
template ordinal = AP/Dir : \n d a.(dir(a,d) & pre(a,the(\x.(opens(x,d) & order(x,n)))))
template value = Num : \n.n
template value = NP : \n.the(place) @ -1.5

go | walk | move | continue | proceed := verb : move
turn := verb : turn
follow | take := transitive : along
pass := transitive : pass
face | to face := facing : front

to := path : to
toward | towards := path : toward
along | down | onto | into := path : along
past := path : pass
away from := path : from
at := path : pre
at := setting : pre
until | so := clause : post
when := clause : pre
when | with | once := premise : pre
can := St/Route : can
cannot | can not := St/Route : \p.-can(p)
once | a step | 90 degrees := adverb : \a.len(a,1)
twice := adverb : \a.len(a,2)
all the way := adverb : \a.to(a,the(end)) @ 2
steps | step | times := unit : len
and | then := sequence : then

forward | straight := direction : forward
left := direction : left
right := direction : right
around | back | 180 degrees := direction : back
north := direction : north
east := direction : east
south := direction : south
west := direction : west
ahead | in front := bearing : forward
behind | back := bearing : back
your := side : lies

reach | at := stance : at
see | there := stance : see
facing := stance : front
with | of | at := relation : at
before := relation : before
after := relation : after
meets := link : at
the := NP/N : \P.the(P)
a | an := NP/N : \P.an(P)
not := St/St : \s.-s
and := (NP\NP)/NP : \y x.both(x,y) @ -0.5
and := (St\St)/St : \q p.(p & q)

hall | hallway | corridor | path := noun : hall
intersection | junction := noun : intersection
corner := noun : corner
t := noun : tee
dead end := noun : deadend
end := noun : end
wall := noun : wall
empty := noun : empty
long := noun : long
short := noun : short
last := noun : last
first | next := ordinal : 1
second := ordinal : 2
third := ordinal : 3
fourth := ordinal : 4

skip you | is | are | be | should | will | on | it | that | this | please @ 1.5
weight "skip any word" @ -2
weight "skip any name" @ -1
weight "strain" @ -1

guess noun = hall
guess noun = intersection
guess noun = deadend
guess noun = tee
guess verb : <event,t> @ -1
guess transitive = along @ -1
guess facing = front @ -1
guess path = to @ -1
guess path = toward @ -1
guess path = along @ -1
guess path = pass @ -1
guess path = from @ -1
guess setting = pre @ -1
guess premise = pre @ -1
guess clause = post @ -1
guess adverb = \a.len(a,1) @ 1
guess unit = len
guess direction = left @ -1
guess direction = right @ -1
guess bearing = back @ -1
guess stance = at
guess stance = front
guess relation = at
guess link = at
`;
