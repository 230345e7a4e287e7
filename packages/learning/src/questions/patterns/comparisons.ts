import type { Pattern } from "./pattern.js";

const OF_V = "(select $usual (where (is $c $v)))";
const OF_V2 = "(select $usual (where (is $c $v2)))";
const COUNTS = "(select (count $t) (where (is $c $v))) (select (count $t) (where (is $c $v2)))";
const OF_TWO = "(select $m (where $who)) (select $m (where $who2))";
const [EARLIER, LATER] = ["(select $usual (where $earlier))", "(select $usual (where $later))"];

export const COMPARISONS: readonly Pattern[] = [
  [
    1.3,
    "(select $c (where (is $c (either $v $v2))) (group $c) ($most $usual))",
    "which has the $higher $usual, $v or $v2|is the $usual $higher {for|in} $v or $v2|~$v or $v2, $higher $usual",
  ],
  [
    0.9,
    "(select $c (where (is $c (either $v $v2))) (group $c) ($most (count $t)))",
    "which has $more $nouns, $v or $v2|are there $more $nouns {for|in|with} $v or $v2",
  ],
  [
    1,
    "(select $c $usual (where (is $c (either $v $v2))) (group $c))",
    "compare the $usual {of|for|between} $v and $v2|~$usual $v {vs|versus} $v2|~$v vs $v2 $usual",
  ],
  [
    1,
    "(select $key (where $pair) ($most $m))",
    "which has {the|a} $higher $m, $who or $who2|which is $er, $who or $who2",
  ],
  [
    1,
    `(gap ${OF_V} ${OF_V2})`,
    "$ask {difference|gap} in $usual between $v and $v2|$ask difference between the $usual {of|for} $v and $v2",
  ],
  [
    0.9,
    `(subtract ${OF_V} ${OF_V2})`,
    "how much {higher|greater|more} is the $usual {for|in} $v than {for|in|} $v2|~$usual $v minus $v2",
  ],
  [
    0.7,
    `(subtract ${COUNTS})`,
    "how many more $nouns {does $v have than $v2|are there {for|in} $v than {for|in|} $v2}",
  ],
  [0.5, `(divide ${COUNTS})`, "$ask ratio of $v to $v2 $nouns"],
  [
    0.4,
    `(divide ${OF_V} ${OF_V2})`,
    "$ask ratio of the $usual {of|for} $v to that {of|for} $v2|how many times {higher|greater} is the $usual for $v than for $v2",
  ],
  [0.7, `(gap ${OF_TWO})`, "$ask difference in $m between $who and $who2"],
  [0.5, `(subtract ${OF_TWO})`, "how much {more|higher} $m does $who have than $who2"],
  [
    2,
    `(percentChange ${EARLIER} ${LATER})`,
    "by what {percentage|percent} did the $usual {change|grow|increase} {from $earlier to $later|between $earlier and $later}|$ask {percent|percentage|~%} {change|growth|increase} in $usual from $earlier to $later|~$usual growth rate $earlier to $later",
  ],
  [
    0.7,
    "(percentChange (select (count $t) (where $earlier)) (select (count $t) (where $later)))",
    "$ask {percent|percentage|~%} {change|growth} in the number of $nouns from $earlier to $later",
  ],
  [
    1,
    `(subtract ${LATER} ${EARLIER})`,
    "{how much|by how much} did the $usual {change|grow|rise|increase} from $earlier to $later|$ask change in $usual between $earlier and $later",
  ],
  [
    1.2,
    "(select $key (where ($higher $m (select $m (where $who)))))",
    "which $nouns {have a $higher $m|are $er} than $who|$show $nouns with a $higher $m than $who",
  ],
  [
    0.7,
    "(select (count $t) (where ($higher $m (select $m (where $who)))))",
    "how many $nouns {have a $higher $m|are $er} than $who",
  ],
  [
    0.6,
    "(select $key (where (is $c (select $c (where $who))) (not $who)))",
    "which {other|} $nouns {have|share} the same $c as $who",
  ],
  [
    0.5,
    "(select $label (where (gt $m (select (max $m) (where (is $c $v))))))",
    "which $nouns have a {higher|greater} $m than every $noun {in|from|with} $v",
  ],
  [
    0.6,
    "(except (select $c2) (select $c2 (where (is $c $v))))",
    "which $c2 values {have no|never have|do not have any} $nouns {with|for|in} $v",
  ],
  [
    0.5,
    "(intersect (select $c2 (where (is $c $v))) (select $c2 (where (is $c $v2))))",
    "which $c2 values {have|appear with} both $v and $v2",
  ],
];

export const YES_OR_NO: readonly Pattern[] = [
  [
    2,
    "(select (some $claim) $where)",
    "$do any {|of the} $rows $claimed|are there any $rows that $claim|~any $rows that $claim|$does {at least one|any} $row $claimed",
  ],
  [
    2,
    "(select (every $claim) $where)",
    "$do all {|the|of the} $rows $claimed|$does every $row $claimed|is it true that all $rows $claim",
  ],
  [1.2, "(select (some $claim) (where $who))", "$does $who $claimed"],
  [1, "(select (some $claim) ($most $m))", "$does the {$noun with the $highest $m|$est $noun} $claimed"],
  [1.2, "($beyond (select $figure $where) $bound)", "is the $figure $in $beyond"],
  [0.7, "($few (select (count $t) $where) $limit)", "are there $few $some"],
  [0.6, "(gt (select (fraction $claim)) 0.5)", "$do more than half {of the|the|of all} $nouns $claimed"],
  [
    1,
    `($higher ${OF_V} ${OF_V2})`,
    "is the $usual {for|in|of} $v $higher than {for|in|that of} $v2|does $v have a $higher $usual than $v2",
  ],
  [0.6, `($higher ${COUNTS})`, "are there $more $nouns {for|in|with} $v than $v2|does $v have $more $nouns than $v2"],
  [0.7, `($higher ${OF_TWO})`, "does $who have a $higher $m than $who2|is $who $er than $who2"],
  [0.6, `($higher ${LATER} ${EARLIER})`, "was the $usual $higher in $later than in $earlier"],
  [0.7, "(is (select $c (group $c) ($most (count $t))) $v)", "is $v the $common $c|does $v have the $most $nouns"],
  [0.3, "(is (select (countDistinct $a)) (select (count $a)))", "{are all the $as|is every $a} {unique|different}"],
];
