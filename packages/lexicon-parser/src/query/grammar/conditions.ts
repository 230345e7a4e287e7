/** Words that test a field, and that join or negate tests. */
export const CONDITIONS: string = String.raw`
above | over | exceed | exceeds | exceeding | exceeded | beyond | in excess of | north of | upwards of | beat | beats | surpass | surpassed | pass | passed | tops | topped | crossed | ">" | (more|greater|higher|larger|bigger) than := Op : "gt"
below | under | beneath | south of | short of | "<" | (less|fewer|lower|smaller) than := Op : "lt"
after | later than | past := When : "gt"
before | earlier than | prior to := When : "lt"
since | (on|at|in) or after | (no|not) earlier than := When : "ge" @ 0.8
until | till | (on|at|in) or before | (no|not) later than := When : "le" @ 0.8
at least | ">=" | "≥" | (on|at|in) or above | (no|not) (less|fewer|lower) than | (greater|more|higher|larger) [than] or equal to | equal to or (greater|more|higher|larger) than := Op : "ge" @ 0.8
at most | "<=" | "≤" | up to | through | (on|at|in) or below | (no|not) (more|greater|higher) than | (less|lower|smaller) [than] or equal to | equal to or (less|lower|smaller) than := Op : "le" @ 0.8
reach | reaches | reached | hit | hits := T/V : compare("ge")
top := (C/F)/V : \v f.is(f, compare("gt", v)) @ -1.1
a minimum of := T/V : compare("ge")
a maximum of := T/V : compare("le")
equal [to] | equals | equaling | exactly | just | only | "=" | "==" := Op : "eq"
named | called | titled | entitled | labeled | labelled | numbered := T/V : equals @ 0.2
"!=" | "<>" | "≠" := T/V : \v.fails(equals(v))
(or|and) (more|above|over|higher|greater|larger|bigger|up|later|after|better|longer|beyond) | plus | "+" | onwards | onward := T\V : compare("ge") @ 0.5
(or|and) (less|below|under|lower|fewer|smaller|earlier|before|worse|shorter) := T\V : compare("le") @ 0.5
or (more|above|over|higher|greater|longer) := (C\V)\F : \f v.counts(f, compare("ge", v)) @ 0.3
or (less|below|under|lower|fewer|shorter) := (C\V)\F : \f v.counts(f, compare("le", v)) @ 0.3
or := (C\V)/Cmp : \r v.beyond("ge", r, v) @ -0.2
and := (C\V)/Cmp : \r v.beyond("ge", r, v) @ -0.6
than | then := (C\Cmp)/V : \v r.beyond("gt", r, v)
than | then := (C\Cmp)/Desc : \d r.beyond("gt", r, nested("the", d)) @ -0.1
than (in|on|at|for|during) := ((C\Cmp)\C)/C : \b a r.is(excess("minus", r, where(a), where(b)), compare("gt", amount(0, "")))
than := ((C\Cmp)\Date)/Date : \b a r.is(excess("minus", r, named(a), named(b)), compare("gt", amount(0, "")))
than (every|all|each|any) [other] := (C\Cmp)/Desc : \d r.beyond("gt", r, nested("every", d)) @ 0.3
than (some|at least one) := (C\Cmp)/Desc : \d r.beyond("gt", r, nested("any", d)) @ 0.3
(more|greater|higher|larger) than (every|all|each|any) := T/Desc : \d.compare("gt", nested("every", d)) @ 0.3
(less|lower|smaller) than (every|all|each|any) := T/Desc : \d.compare("lt", nested("every", d)) @ 0.3
(more|greater|higher|larger) than (some|at least one) := T/Desc : \d.compare("gt", nested("any", d)) @ 0.3
(less|lower|smaller) than (some|at least one) := T/Desc : \d.compare("lt", nested("any", d)) @ 0.3

between := ((T/V)/And)/V : \a x.within(a) @ 1
between | from | (in|within) the range [of] := ((T/V)/To)/V : \a x.within(a) @ 0.8
(in|within) the range [of] := ((T/V)/And)/V : \a x.within(a) @ 1
to | through | thru := (T\V)/V : \b a.within(a, b) @ 0.2
in | on | during | for | at | from := T/Date : equals @ 0.3
in | on | during | for | from := C[after]/Cell : \v.is(implied("any"), equals(v)) @ 0.1
(start|beginning|end|month|year) of | year := Date/Date : \d.d @ 0.3
a single := V : amount(1, "") @ -0.6
once := V : amount(1, "times")
twice := V : amount(2, "times")
or more times | "+" times | plus times := T\Num : \n.compare("ge", amount(n, "times")) @ 1
times | time := V\Num : \n.amount(n, "times") @ 0.3
multiple | several := T : compare("gt", amount(1, ""))
duplicate | duplicated | duplicates | repeated | repeat | recurring | multiple times := T : compare("gt", amount(1, "times"))
nothing := T : equals(amount(0, "")) @ -0.3
positive := T : compare("gt", amount(0, ""))
negative := T : compare("lt", amount(0, ""))
nonzero | non zero := T : fails(equals(amount(0, "")))
weekend | weekends := T : weekend
weekdays | (a|on|on a) weekday | workdays := T : fails(weekend)
morning | mornings := T : compare("lt", clock("12:00")) @ -0.5
afternoon | afternoons := T : within(clock("12:00"), clock("17:59:59")) @ -0.5
evening | evenings := T : compare("ge", clock("18:00")) @ -0.5

contain | contains | containing | mention | mentions | mentioning | include | includes | including | matching | says := T/Text : matches("textContains")
(start|starts|starting|begin|begins|beginning) with := T/Text : matches("startsWith") @ 1
(end|ends|ending) (with|in) := T/Text : matches("endsWith") @ 1
word | letter | substring | string | text | phrase | character | term | keyword := Text/Text : \t.t @ 0.2
word | letter | substring | phrase | keyword := T/Text : matches("textContains") @ -0.2
in := (C\T)/F : \f t.is(f, t) @ -0.3
in := (C\Text)/F : \f t.is(f, matches("textContains", t)) @ -0.2

missing | null | nulls | empty | blank | blanks | na | "n/a" | unknown | unrecorded | unspecified | not (recorded|given|listed|specified|available|set|provided|known|filled in) := T : blank @ 0.1
missing | null | empty | blank | unknown := C/F : \f.is(f, blank) @ 0.2
known | recorded | filled [in] := T : filled @ -1
(turned|switched) on | enabled | ticked := T : present
(turned|switched) off | disabled := T : fails(present)
a | an := C/F : \f.is(f, present) @ -1.3
out of := C/F : \f.is(f, fails(present)) @ -0.2
no | without [any] | w "/" o | lack | lacks | lacking := C/F : \f.is(f, fails(present))
have | has | had | having | with | any := C/F : \f.is(f, present) @ -1.2
not := C/F : \f.is(f, fails(present)) @ -1.5
never := C/F : \f.is(f, fails(present)) @ -0.5
not | non := T/T : fails
not | non | except [for] | excluding | exclude | excluded | (other than|apart from|aside from|besides) | not (counting|including) | outside [of] | without | ignoring | (leaving|leave) out | minus | but not := C/C : unless
never | no | nobody | no one | not (have|has|had) [any] | (have|has|had) no | where no | none of := C/C : never @ 0.2
yet to [be] | still [need|needs|have|has] to [be] := C/C : unless @ 0.3
excluded | left out | not included := C\C : unless
always | only (in|on|at|from|by|to) | (where|whose|in which) (everyone|everybody|every|all) := Part/C : solely @ 0.8
only := (Part/C)/Verb : \v.solely @ 0.8
neither := C/C : unless
nor := (C\C)/C : \b a.either(a, b) @ 0.3
nor := C/C : unless @ -0.5

or | ", or" | "and / or" := (T\T)/T : \b a.anyOf(a, b) @ 0.1
"," := (T\T)/T : \b a.allOf(a, b) @ -0.4
and | ", and" | but := (T\T)/T : \b a.allOf(a, b) @ -0.2
or | ", or" | "and / or" := (C\C)/C : \b a.either(a, b) @ 0.1
and | but := (C\C)/C : \b a.both(a, b) @ -0.8

(just|right|immediately|directly|next) (after|below|following) | next in the (list|table) after := C/Cell : \v.placed("next", named(v))
(just|right|immediately|directly) (before|above|preceding) | previous to := C/Cell : \v.placed("previous", named(v))
listed (after|below|under) := C/Cell : \v.placed("below", named(v)) @ 0.3
listed (before|above) := C/Cell : \v.placed("above", named(v)) @ 0.3
after | below | following | follows := C/Cell : \v.placed("after", named(v)) @ -1.5
before | above | preceding | precedes := C/Cell : \v.placed("before", named(v)) @ -1.5

# "other films by the director of Jaws"
of | for := (C\F)/Cell : \v f.sameAs(f, where(is(implied("any"), equals(v)))) @ -2
"'s" := (C\C)/F : \f c.sameAs(f, where(c)) @ -1.4
# "staff in Ann's team" counts Ann in, where "other staff" does not.
in | on | at | from | with := ((C/F)/Owns)/C : \c x f.is(f, equals(nested("the", where(c)))) @ -0.5
"'s" := Owns : true
from := (T/On)/V : \v x.compare("ge", v) @ 0.8
on | onward | onwards := On : true
same := (C/Desc)/F : sameAs @ 0.5
same as := (C\F)/Desc : \d f.sameAs(f, d) @ 0.3
# "above the average for their team", "above their team's average"
(for|in|of|at|within) (their|its|his|her) [own] := (Desc\Desc)/F : \f d.then(d, per(f)) @ 0.8
(their|its|his|her) [own] := (Desc/Desc)/F : \f d.then(d, per(f)) @ 0.3
`;
