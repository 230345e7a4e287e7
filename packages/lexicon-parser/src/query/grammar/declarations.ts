/** The categories, the sketch's constants, and the rules that change one category into another. */
export const DECLARATIONS: string = String.raw`lexicon 1
root Q

# A question is a run of parts. A description (Desc) is a short run inside one: "the oldest man" in "older than ...".
category Q, Part, Desc, Piece : clause
category F, Rows : field
category Stat : <field,field>
category C : condition
category T : test
category V, Cell, Date, Text : value
category Sup, Cmp, Pole, Order : rank
category Op, When, Unit, Period, Trade : text
category Num, Nth, Share : number
# Words that only stand between others. Skip words may be left out anywhere, and Refuse words are never read.
category And, By, Than, To, On, Each, Listed, Sorting, Together, Exceeds, Owns, Verb, Skip, Refuse : ?any

constant column, rows, implied, position : <text,field>
constant figure : <value,field>
constant pair : <field,<field,field>>
constant such : <field,<condition,field>>
constant different, spelling, dated, inside, number : <field,field>
constant period, aggregate : <text,<field,field>>
constant compute : <text,<field,<field,field>>>
constant share : <number,<clause,<clause,field>>>
constant contrast : <text,<field,<clause,<clause,field>>>>
constant excess : <text,<rank,<clause,<clause,field>>>>

constant amount : <number,<text,value>>
constant clock, words : <text,value>
constant nested : <text,<clause,value>>

constant compare, matches : <text,<value,test>>
constant within : <value,<value,test>>
constant weekend, blank, filled, present : test
constant fails : <test,test>
constant anyOf, allOf : <test,<test,test>>

constant is, counts : <field,<test,condition>>
constant beyond : <text,<rank,<value,condition>>>
constant sameAs : <field,<clause,condition>>
constant placed : <text,<clause,condition>>
constant unless, never : <condition,condition>
constant either, both : <condition,<condition,condition>>

constant rank : <text,<text,<field,rank>>>

constant nothing : clause
constant then : <clause,<clause,clause>>
constant mention, hint, ask, which, per, by, sorted : <field,clause>
constant where : <condition,clause>
constant best, order, toward : <rank,clause>
constant limit, place : <number,clause>
constant using, measuredIn, mark : <text,clause>

define aMeasure = implied("measure")
define aDate = implied("date")
define theRows = rows("label")
define equals = compare("eq")
define named = \v.where(is(implied("any"), compare("eq", v)))
define solely = \c.then(mark("all"), where(never(unless(c))))
define those = such(rows("unnamed"))

rule Part => Q : \p.p
rule Part => Q\Q : \p q.then(q, p)
rule Piece => Part : \p.p
rule Piece => Desc : \p.p
rule Piece => Desc\Desc : \p d.then(d, p) @ 0.4
rule F => Piece : mention @ -0.6
rule C => Piece : where @ -0.1
rule Sup => Piece : best

rule Rows => F : \r.r @ 0.4
rule Stat => F/F : \s.s
rule Stat => F\F : \s.s @ -1.2
rule Stat => F : \s.s(aMeasure) @ -0.9
# "average female salary", "average employee salary", "except employees in Sales"
rule C => F/F : \c f.such(f, c) @ -0.5
rule Rows => F/F : \r f.f @ -0.7
rule Rows => C/C : \r c.c @ -1
rule Rows => C\C : \r c.c @ -1.5

rule Cell => C : \v.is(implied("any"), equals(v))
rule Cell => V : \v.v
rule Date => V : \v.v
rule V => T : equals @ -0.1
rule Op => T/V : compare
rule Op => T/Desc : \o d.compare(o, nested("the", d)) @ -0.3
# After a word such as "since", a number is far more often a year than an amount.
rule When => T/Date : compare @ 0.6
rule When => T/V : compare @ -1
rule When => T/Desc : \o d.compare(o, nested("the", d)) @ -0.3
rule T => C\F : \t f.is(f, t)
rule T => C/F : \t f.counts(f, t) @ -0.3
# "managers with at least 7 losses"
rule T => C/Cell : \t v.counts(those(is(implied("any"), equals(v))), t) @ -0.3
rule T => C : is(implied("any")) @ -0.6
rule C => C/C : both @ -0.6

rule Sup => Pole : \r.r
rule Cmp => Part : best @ -0.8
# "3 largest", "largest 3", "which three cities"
rule Num => Piece/Sup : \n r.then(limit(n), best(r)) @ 0.3
rule Num => Piece\Sup : \n r.then(best(r), limit(n)) @ 0.2
# "the heaviest penguin" ranks single rows.
rule Sup => Piece/Rows : \r n.then(mark("single"), then(best(r), mention(n))) @ 0.6
rule Num => Part/F : \n f.then(limit(n), mention(f)) @ -0.7
rule Nth => Piece/Sup : \n r.then(place(n), best(r)) @ 0.3
rule Nth => Piece : \n.then(place(n), best(rank("top", "top", aMeasure))) @ -1
rule Order => Part : order

# "percent of cash", "percent of orders were cash", "percent of Pune orders over 100", "percent of orders in each city were cash"
rule Share => F/Desc : \n.share(n, nothing) @ 0.3
rule Share => ((F/Desc)/Verb)/Desc : \n b v.share(n, b) @ 1.5
rule Share => ((F/C[before])/Rows)/C : \n b r c.share(n, where(b), where(c)) @ 0.3
rule Share => ((((Part/Desc)/Verb)/F)/Each)/Desc : \n b e g v p.then(mention(share(n, b, p)), per(g)) @ 1.5
rule Share => ((((Part/Desc)/Verb)/Desc)/F)/Each : \n e g b v p.then(mention(share(n, b, p)), per(g)) @ 1.5
`;
