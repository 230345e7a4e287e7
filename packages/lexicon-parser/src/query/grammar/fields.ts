/** Words that make a field out of others: statistics, counts, lists, periods and arithmetic. */
export const FIELDS: string = String.raw`
average | avg | mean | typical | ave := Stat : aggregate("mean")
total | sum | combined | cumulative | aggregate | (grand|sum) total | total amount | (sum|add) up := Stat : aggregate("sum")
overall := Stat : aggregate("sum") @ -1
median := Stat : aggregate("median")
standard deviation | std [dev] | stdev | stddev | sd := Stat : aggregate("stdev")
maximum | max | maximal | peak := Stat : aggregate("max")
minimum | min | minimal := Stat : aggregate("min")
highest | largest | biggest | greatest | longest | latest | most recent | newest | top := Stat : aggregate("max") @ -0.5
lowest | smallest | least | shortest | earliest := Stat : aggregate("min") @ -0.5
last | most := Stat : aggregate("max") @ -1.4
first := Stat : aggregate("min") @ -1
(last|most recent) time := F : aggregate("max", aDate)
first time := F : aggregate("min", aDate)
total (value|worth) := F : aggregate("sum", aMeasure) @ -0.3
range | span := Stat : \f.pair(aggregate("min", f), aggregate("max", f))
and | "," | ", and" | "&" | "/" := (Stat\Stat)/Stat : \b a f.pair(a(f), b(f)) @ 0.6

number | count | num | "#" | tally | frequency := F/F : number @ -0.3
(number|count|"no ."|no|num|"#"|tally|frequency) of := F/F : number @ 0.6
(amount|quantity|volume) of := F/F : number @ -0.2
(number|count|no|num|"#") of | count := F/C : \c.number(those(c)) @ 0.1
count | frequency | tally | volume := F\F : number @ -0.2
numbers := F\F : number @ -0.9
count | counts | headcount | head count | frequency | frequencies | tally | number of (times|occurrences) := F : number(theRows) @ -0.3
number | numbers | volume | total | how many := F : number(theRows) @ -1.6
how many := F/F : number @ -0.1
different | distinct | unique | various | separate := F/F : different @ 0.2
(kind|kinds|type|types|sort|sorts|variety|varieties) of := F/F : different @ -0.5

and | ", and" | "&" | as well as | along with | together with := (F\F)/F : \b a.pair(a, b) @ 0.1
"," := (F\F)/F : \b a.pair(a, b)

year | years | yr | calendar year := F : period("year", aDate) @ -0.6
quarter | quarters := F : period("quarter", aDate) @ -0.6
month | months | calendar month := F : period("month", aDate) @ -0.6
week | weeks := F : period("week", aDate) @ -0.6
day | days := F : period("day", aDate) @ -0.9
(day|days) of [the] week | weekday | weekdays | week day := F : period("weekday", aDate) @ -0.4
hour | hours | (hour|hours|time) of [the] day := F : period("hour", implied("time")) @ -0.6
date | dates := F : aDate @ -1.2
year | years := F\F : period("year") @ -0.5
month | months := F\F : period("month") @ -0.5
(year|years) of := F/F : period("year") @ -0.5
(month|months) of := F/F : period("month") @ -0.5
(length|number of (characters|letters)) (of|in) := F/F : spelling @ -1

times | multiplied by | "*" | "×" | x := (F\F)/F : \b a.compute("multiply", a, b) @ 0.2
divided by | "/" := (F\F)/F : \b a.compute("divide", a, b) @ 0.2
per := (F\F)/F : \b a.compute("divide", a, b) @ -0.8
plus | "+" := (F\F)/F : \b a.compute("add", a, b) @ 0.2
minus := (F\F)/F : \b a.compute("subtract", a, b) @ 0.2
times | multiplied by | "*" | "×" := (F\F)/V : \b a.compute("multiply", a, figure(b))
divided by | "/" := (F\F)/V : \b a.compute("divide", a, figure(b))
plus | "+" := (F\F)/V : \b a.compute("add", a, figure(b))
minus := (F\F)/V : \b a.compute("subtract", a, figure(b))

(percent|percentage|percentages|pct|"%"|per cent|share) [of] := F/Desc : share(100, nothing) @ 0.3
(percent|percentage|pct|"%"|per cent|share) of := ((F/Desc)/Verb)/Desc : \b v.share(100, b) @ 1.1
(percent|percentage|pct|"%"|per cent|share) of := ((F/C[before])/Rows)/C : \b r c.share(100, where(b), where(c)) @ 0.3
(fraction|proportion) of := ((F/C[before])/Rows)/C : \b r c.share(1, where(b), where(c)) @ 0.3
(fraction|proportion) [of] := F/Desc : share(1, nothing) @ 0.3
(fraction|proportion) of := ((F/Desc)/Verb)/Desc : \b v.share(1, b) @ 1.1
rate | rates | percentage | percent | share := F\C : \c.share(100, nothing, where(c)) @ 0.2
(rate|rates) of := F/C : \c.share(100, nothing, where(c)) @ 0.2

(difference|gap|diff|spread) between := ((F/Desc)/And)/Desc : \a x.contrast("gap", aMeasure, a) @ 1
(difference|gap|diff) between := (((F\F)/Desc)/And)/Desc : \a x b f.contrast("gap", f, a, b) @ 1
(difference|gap|diff) (in|of) := (((F/Desc)/And)/Desc)/F : \f a x.contrast("gap", f, a) @ 1
(difference|gap|diff) of := ((F/Desc)/And)/Desc : \a x.contrast("gap", aMeasure, a) @ 0.5
minus := (F\Desc)/Desc : \b a.contrast("minus", aMeasure, a, b) @ -0.3
divided by := (F\Desc)/Desc : \b a.contrast("ratio", aMeasure, a, b) @ -0.3
as a (percent|percentage|"%"|share) of := (F\Desc)/Desc : \b a.contrast("percent", aMeasure, a, b) @ 1.5
by how much := ((F/Desc)/Exceeds)/Desc : \a x.contrast("minus", aMeasure, a) @ 2
exceed | exceeds | beat := Exceeds : true
(differ|differs) from := (F\Desc)/Desc : \b a.contrast("gap", aMeasure, a, b) @ 1
ratio [of|between] := ((F/Desc)/To)/Desc : \a x.contrast("ratio", aMeasure, a) @ 1
ratio (of|between) := ((F/Desc)/And)/Desc : \a x.contrast("ratio", aMeasure, a) @ 0.8
ratio := ((F\Desc)\To)\Desc : \b x a.contrast("ratio", aMeasure, a, b) @ 0.8
(change|changed|increase|increased|growth|grow|grew|rise|rose|go up) [in|of] := ((F/Desc)/To)/Desc : \a x b.contrast("minus", aMeasure, b, a) @ 0.5
(decrease|decreased|drop|dropped|fall|fell|decline|go down) [in|of] := ((F/Desc)/To)/Desc : \a x b.contrast("minus", aMeasure, a, b) @ 0.5
(change|changed|increase|increased|growth|grow|grew|rise|rose) [in|of] := ((F/Desc)/And)/Desc : \a x b.contrast("minus", aMeasure, b, a) @ 0.3
(percent|percentage|"%") (change|increase|growth) [in|of] | growth rate [in|of] := ((F/Desc)/To)/Desc : \a x b.contrast("growth", aMeasure, b, a) @ 2
(percent|percentage|"%") (change|increase|growth) [in|of] | growth rate [in|of] := ((F/Desc)/And)/Desc : \a x b.contrast("growth", aMeasure, b, a) @ 1.8
[by] how many := (((F/Desc)/Than)/Desc)/Cmp[before] : \r a x.excess("minus", r, a) @ 2
[by] how much := (((F/Desc)/Than)/Desc)/Cmp[before] : \r a x.excess("minus", r, then(mark("amount"), a)) @ 2
[by] how much := (((F/Desc)/Than)/Cmp)/Desc : \a r x.excess("minus", r, a) @ 1.8
[by] how (much|many) := ((F/Desc)/Than)/Cmp[before] : \r x.excess("minus", r, nothing) @ 1.5
how many times := (((F/Desc)/Than)/Desc)/Cmp[before] : \r a x.excess("ratio", r, a) @ 2
[by] (what|how many) (percent|percentage) := (((F/Desc)/Than)/Desc)/Cmp[before] : \r a x.excess("growth", r, a) @ 2
how many := ((((Part/Desc)/Than)/Desc)/Cmp)/Unit : \u r a x b.then(measuredIn(u), ask(excess("minus", r, a, b))) @ 2

and | "&" | vs | versus := And : true
than | compared (to|with) | vs | versus := Than : true
to | vs | versus | ":" | over | through | thru | until | till := To : true
`;
