/**
 * A kind of question: how often it is drawn, its query, and its wordings. `$name` is filled as fillers.ts says, and
 * `{one|other}` is a choice. A wording that starts with `~` is terse or informal.
 */
export type Pattern = readonly [weight: number, query: string, wordings: string];

const LOOKUPS: readonly Pattern[] = [
  [
    4,
    "(select $a (where $who))",
    "$ask $a {of|for} $who|what is $who's $a|~$who $a|what $a does $who have|~look up $who's $a",
  ],
  [1, "(select $a $b (where $who))", "{what are|show|give me} the $a and $b {of|for} $who|~$who $a and $b"],
  [
    0.5,
    "(select $t (where $who))",
    "{show|give me} {everything|all the details|the full record} {about|for|on} $who|tell me about $who|~$who details",
  ],
  [5, "(select $label $where)", "$show $some|which $nouns $pass|which are the $some|~$some"],
  [3, "(select $a $where)", "$show $as of {the|all|~} $some|~$a $there|for the $some, {what is|show|list} the $a"],
  [1.5, "(select $a $b $where)", "$show $a and $b {of|for} {the|all|~} $rows|~$a, $b $in"],
  [
    0.7,
    "(select $t $where)",
    "show {everything|all columns|all the information|full details} {for|about|on} {the|~} $some",
  ],
  [
    2,
    "(select $c (distinct) $where)",
    "$show {different|distinct|unique} $cs $in|{which|what} $cs are there $in|~unique values of $c $in|which $cs {appear|occur} $in",
  ],
  [
    1.5,
    "(select $label $where ($top $m))",
    "$show $rows {sorted|ordered|ranked} by $m $downwards|{sort|order|rank} {the|~} $rows by $m $downwards",
  ],
  [0.7, "(select $a $m $where ($top $m))", "$show $a and $m $in {|sorted|ordered} by $m $downwards"],
  [0.5, "(select $key $where (up $key))", "$show $keys $in {in alphabetical order|alphabetically|from A to Z}"],
  [
    0.4,
    "(select $c (distinct) (up $c))",
    "$show {different|distinct|unique} $cs {in alphabetical order|alphabetically|, sorted}",
  ],
];

const FIGURES: readonly Pattern[] = [
  [
    5,
    "(select (count $t) $where)",
    "how many $rows {are there|are there|do we have|in total|~}|$ask {|total} number of $rows|count {the|~} $rows|~{# of|no. of|count of} $rows|~$rows count",
  ],
  [3, "(select (count $t) $where)", "how many $nouns $pass|how many of the $nouns $pass|~how many $pass"],
  [
    2.5,
    "(select (countDistinct $c) $where)",
    "how many {different|distinct|unique} $cs {are there|appear|~} $in|$ask number of {different|distinct|unique} $cs $in|~count distinct $c $in|how many $cs are {there|represented} $in",
  ],
  [
    8,
    "(select $figure $where)",
    "$ask $figure $in|$ask $figure {of|for|across} {the|all|~} $rows|{calculate|compute|work out} the $figure $in|for {the|~} $some, what is the $figure|~$some $figure",
  ],
  [
    1,
    "(select (sum $amount) $where)",
    "how much $amount {in total|altogether|overall} $in|{add|sum} up the $amount $in|~$amount total $in",
  ],
  [0.7, "(select (mean $m) $where)", "on average, what is the $m $in|what is the typical $m $in|~$m on average $in"],
  [
    0.5,
    "(select (stdev $m) $where)",
    "how much does the $m vary $in|how spread out is the $m $in|~$m standard deviation $in",
  ],
  [
    0.8,
    "(select (min $m) (max $m) $where)",
    "{what are|show|give} the {minimum and maximum|lowest and highest|smallest and largest|~min and max} $m $in",
  ],
  [
    0.5,
    "(select (mean $m) (median $m) $where)",
    "{what are|show|give} the {mean|average} and {the|} median $m $in|~mean and median $m $in",
  ],
  [
    0.5,
    "(select (count $t) $usual $where)",
    "how many $rows are there, and what is {the|their} $usual|$ask number of $rows and their $usual",
  ],
  [
    0.7,
    "(select (subtract (max $m) (min $m)) $where)",
    "$ask {range of|spread between the highest and lowest|difference between the {highest and lowest|maximum and minimum}} $m $in",
  ],
  [1.2, "(select ($highest $d) $where)", "$ask $latest $d $in|when {is|was} the $latest $d $in"],
  [
    4,
    "(select ($share $claim) $where)",
    "what $share of {the|all|} $rows $claim|$ask $share of $rows {that|which} $claim",
  ],
  [
    1.2,
    "(select ($share (is $c $v)) $where)",
    "$v {is|makes up|accounts for} what $share of {the|all} $rows|~$v $share of $rows|what $share of {the|} $rows are {|for|from} $v",
  ],
  [
    1.5,
    "(percentOf (select (sum $amount) $where) (select (sum $amount)))",
    "what {percentage|percent|share} of {the|the total|total|all} $amount {comes from|is from|is due to} {the|~} $some|$ask $amount $there as a {percentage|percent|~%} of the total",
  ],
  [
    1.2,
    "(select $usual $where ($top $n) (take $k))",
    "$ask $usual of the $top $k $rows by $n|$ask $usual {of|for|among} the $k $rows with the $highest $n",
  ],
  [
    0.9,
    "(select $usual $where ($top $m) (take $k))",
    "$ask $usual of the $top $k $rows|$ask $usual of the $k $est $rows",
  ],
  [
    0.5,
    "(select (sum $amount) $where ($top $amount) (take $k))",
    "$ask {sum|total} of the $k $highest $ms $in|add up the $k $highest $ms $in",
  ],
];

const ARITHMETIC: readonly Pattern[] = [
  [0.8, "(select (sum (multiply $m $n)) $where)", "$ask {total|sum} of $m {times|multiplied by|~*|~x} $n $in"],
  [0.8, "(select $label (divide $m $n) $where)", "$ask {ratio of $m to $n|$m divided by $n|$m per $n} for each $row"],
  [
    0.9,
    "(select $label $where ($most (divide $m $n)))",
    "which $row has the $highest {$m per $n|ratio of $m to $n|$m to $n ratio}",
  ],
  [
    0.7,
    "(select (divide (sum $amount) (sum $n)) $where)",
    "$ask total $amount {divided by|over} {the|} total $n $in|$ask {overall $amount per $n|ratio of total $amount to total $n} $in",
  ],
  [
    0.7,
    "(select $label $where ($most (gap $m $like)))",
    "which $row has the $highest {gap|difference} between $m and $like",
  ],
  [
    0.5,
    "(select (mean (subtract $m $like)) $where)",
    "$ask {average|mean} of $m {minus|less} $like $in|on average, by how much does $m exceed $like $in",
  ],
  [
    0.5,
    "(select (add $m $like) (where $who))",
    "$ask {combined $m and $like|$m plus $like|sum of $m and $like} {of|for} $who",
  ],
  [0.5, "(select (percentOf $m $like) (where $who))", "{what is|~} $m as a {percentage|percent|~%} of $like for $who"],
  [
    0.5,
    "(select $label (percentChange $m $like) $where)",
    "$ask {percent|percentage|~%} change from $m to $like for each $row",
  ],
  [
    0.8,
    "(select (mean (subtract $d2 $d)) $where)",
    "$ask average {number of days|time} {between $d and $d2|from $d to $d2} $in|on average, how many days pass between $d and $d2 $in",
  ],
  [
    0.5,
    "(select $label $where ($most (subtract $d2 $d)))",
    "which $row {has|had|took} the $longest time {between $d and $d2|from $d to $d2}",
  ],
  [
    0.5,
    "(select $text $where ($most (length $text)))",
    "$ask $longest $text $in|which $text has the $most {characters|letters} $in",
  ],
];

const RANKS: readonly Pattern[] = [
  [
    4,
    "(select $label $where ($most $m))",
    "which $row has the $highest $m|{find|show|name|~} {the|~} $row with the $highest $m|which $noun has the $highest $m $in|~$top $row by $m",
  ],
  [3, "(select $label $where ($most $m))", "{which|what} is the $est $row|which $row is {the|} $est|~$est $row"],
  [
    2.5,
    "(select $a $where ($most $m))",
    "$ask $a of the {$row with the $highest $m|$row with the $highest $m|$est $row}|the $row with the $highest $m has {what|which} $a",
  ],
  [1, "(select $label $where ($most $when))", "{which|what} {is|was} the $latest $row|~$latest $row"],
  [0.8, "(select $a $where ($most $when))", "$ask $a of the $latest $row"],
  [
    3,
    "(select $label $where ($top $m) (take $k))",
    "{show the|list the|what are the|~} $top $k $rows by $m|which $k $rows have the $highest $m|{list|show|name} the $k {$rows with the $highest $m|$est $rows}",
  ],
  [1, "(select $m $where ($top $m) (take $k))", "{what are|list|give me|~} the $k $highest $ms $in|~$top $k $ms $in"],
  [1, "(select $a $where ($top $m) (take $k))", "$show $as of the $k $rows with the $highest $m"],
  [0.7, "(select $label $where ($top $when) (take $k))", "{show|list|what are|~} the $k $latest $rows"],
  [
    1.5,
    "(select $label $where ($top $m) (nth $nth))",
    "which $row has the $nth $highest $m|{which|what} is the $nth $est $row|~$row with $nth $highest $m",
  ],
  [0.8, "(select $m $where ($top $m) (nth $nth))", "$ask $nth $highest $m $in"],
  [
    1.8,
    "(select $c $label $where ($most $m) (per $c))",
    "{for|in} each $c, which $row has the $highest $m|{show|find|name|~} the {$row with the $highest $m|$est $row} {in each|for each|per} $c",
  ],
  [
    0.6,
    "(select $c $label ($top $m) (per $c) (take $k))",
    "{show the|list the|~} $top $k $nouns by $m {in each|for each|per} $c",
  ],
  [0.6, "(select $c $label ($most $when) (per $c))", "$ask $latest $noun {for each|per|of each} $c"],
  [0.5, "(select $a ($most (position)))", "$ask $a {in|of} the $final {row|entry|record} {|of the table|in the file}"],
  [0.4, "(select $t (take $k))", "{show|list|give me|~} the first $k {rows|records|entries}"],
  [0.3, "(select $a (take $k))", "$show $as {of|in} the first $k {rows|records|entries}"],
  [0.3, "(select $a (nth $nth))", "$ask $a {in|of} the $nth {row|entry|record}"],
  [
    0.4,
    "(select $key (where (next $who)))",
    "which $noun {comes|is listed} {right|just|immediately|} after $who|~next $noun after $who",
  ],
  [0.4, "(select $key (where (previous $who)))", "which $noun {comes|is listed} {right|just|immediately|} before $who"],
  [0.2, "(select (count $t) (where (after $who)))", "how many $nouns {come|are listed} {after|below} $who"],
  [0.2, "(select (count $t) (where (before $who)))", "how many $nouns {come|are listed} {before|above} $who"],
];

const GROUPS: readonly Pattern[] = [
  [
    5,
    "(select $c $figure $where (group $c))",
    "$ask $figure $each $c $in|$ask $figure $in $each $c|for each $c, {what is|show|find} the $figure $in|compare the $figure across $cs $in",
  ],
  [
    1,
    "(select $c (sum $amount) $where (group $c))",
    "{show|~|~} $amount {by|per} $c $in|break down {the|} $amount by $c $in",
  ],
  [
    3,
    "(select $c (count $t) $where (group $c))",
    "how many $rows {are there|~} {in each|for each|per} $c|$ask number of $rows $each $c|count {the|~} $rows $each $c|~$c {breakdown|distribution|counts} $in|how many $rows does each $c have",
  ],
  [0.7, "(select $c $c2 $usual (group $c $c2))", "$ask $usual $each $c and $c2"],
  [0.5, "(select $c $c2 (count $t) (group $c $c2))", "$ask number of $nouns $each $c and $c2|~count by $c and $c2"],
  [
    0.8,
    "(select $c $usual $where (group $c) ($top $usual))",
    "$ask $usual $each $c $in $downwards|rank the $cs by $usual $in $downwards and show it",
  ],
  [
    1.2,
    "(select $c ($share $claim) (group $c))",
    "for each $c, what $share of {the|} $nouns $claim|$ask $share of $nouns that $claim, $each $c",
  ],
  [0.8, "(select $c (group $c) ($most ($share $claim)))", "which $c has the $highest $share of $nouns that $claim"],
  [
    0.6,
    "(select $c (percentOf (sum $amount) (select (sum $amount))) (group $c))",
    "$ask {percentage|share|~%} of {the total|total|all} $amount $each $c|what is each $c's share of {the|} total $amount",
  ],
  [
    3,
    "(select $c $where (group $c) ($most (count $t)))",
    "which $c has the $most $rows|$ask $common $c $in|which $c {appears|occurs|comes up} $often $in|~$c with $most $rows",
  ],
  [
    3.5,
    "(select $c $where (group $c) ($most $central))",
    "which $c {has|had} the $highest $central $in|{find|name|~} the $c with the $highest $central $in|~$top $c by $central $in",
  ],
  [
    1,
    "(select $c $where (group $c) ($most (sum $amount)))",
    "which $c {has|had} the $most $amount $in|~$top $c by $amount $in",
  ],
  [
    0.5,
    "(select $c (group $c) ($most (countDistinct $c2)))",
    "which $c has the $most {different|distinct|unique} $c2 values",
  ],
  [
    1.5,
    "(select $c $where (group $c) ($top $usual) (take $k))",
    "{show the|list the|what are the|~} $top $k $cs by $usual $in|which $k $cs have the $highest $usual $in",
  ],
  [
    1.2,
    "(select $c $where (group $c) ($top (count $t)) (take $k))",
    "{what are|list|~} the $k $common $cs $in|which $k $cs have the $most $rows|~$top $k $cs by number of $rows",
  ],
  [
    0.7,
    "(select $c (group $c) ($top (count $t)) (nth $nth))",
    "$ask $nth $common $c|which $c has the $nth $highest number of $nouns",
  ],
  [0.6, "(select $c (group $c) ($top $usual) (nth $nth))", "which $c has the $nth $highest $usual"],
  [
    1.5,
    "(select $c $where (group $c) (having ($few (count $t) $limit)))",
    "which $cs have $few $rows|$show $cs with $few $rows",
  ],
  [
    1.2,
    "(select $c (group $c) (having ($beyond $usual $bound)))",
    "which $cs have a $usual $beyond|$show $cs {whose|where the} $usual is $beyond",
  ],
  [
    0.8,
    "(count (select $c $where (group $c) (having ($few (count $t) $limit))))",
    "how many $cs have $few $rows|$ask number of $cs with $few $rows",
  ],
  [
    0.6,
    "(select $c (count $t) (group $c) ($most (count $t)))",
    "$ask $common $c, and how {often does it appear|many $nouns have it}",
  ],
  [
    0.7,
    "(mean (select (count $t) $where (group $c)))",
    "$ask average number of $rows per $c|on average, how many $rows does {a|each} $c have",
  ],
  [0.4, "($highest (select (count $t) (group $c)))", "$ask $highest number of $nouns {in one|for a single|for any} $c"],
  [
    0.9,
    "(select $c2 $c (group $c2 $c) ($most (count $t)) (per $c2))",
    "$ask $common $c {in each|for each|per} $c2|for each $c2, which $c has the $most $nouns",
  ],
  [
    0.5,
    "(select $c2 $c (group $c2 $c) ($most $usual) (per $c2))",
    "{for|in} each $c2, which $c has the $highest $usual",
  ],
  [
    3,
    "(select $part $usual $where (group $part))",
    "$ask $usual $each $part $in|$ask $usual $in $each $part|~$usual trend by $part $in",
  ],
  [
    2,
    "(select $part (count $t) $where (group $part))",
    "how many $rows {were there|~} {per|in each|each|by} $part|$ask number of $rows $each $part|~$rows {per|by} $part",
  ],
  [
    2,
    "(select $part $where (group $part) ($most $usual))",
    "{which|what|in which} $part {had|has|saw} the $highest $usual $in|~$part with $highest $usual $in",
  ],
  [
    1.5,
    "(select $part $where (group $part) ($most (count $t)))",
    "{which|what} $part {had|has|saw} the $most $rows|~$part with $most $rows",
  ],
  [0.5, "(mean (select (count $t) $where (group $part)))", "$ask average number of $rows per $part"],
  [
    2,
    "(select $item $where (group $item) ($most (count $t)))",
    "$ask $common $item $in|which $item is {listed|mentioned} $often $in",
  ],
  [
    1.5,
    "(select $item (count $t) (group $item))",
    "how {many $nouns have|often is} each $item|$ask number of $nouns $each $item",
  ],
  [1, "(select $item (group $item) ($top (count $t)) (take $k))", "{what are|list|~} the $k $common $list"],
  [
    1,
    "(select (countDistinct $item) $where)",
    "how many {different|distinct|unique} $list are {there|listed|mentioned} $in",
  ],
  [1.2, "(select $label ($most (itemCount $list)))", "which $noun {has|lists} the $most $list"],
  [1, "(select (count $t) (where ($few (itemCount $list) $limit)))", "how many $nouns {have|list} $few $list"],
  [0.6, "(select (mean (itemCount $list)) $where)", "$ask average number of $list per $row"],
];

const OF_V = "(select $usual (where (is $c $v)))";
const OF_V2 = "(select $usual (where (is $c $v2)))";
const COUNTS = "(select (count $t) (where (is $c $v))) (select (count $t) (where (is $c $v2)))";
const OF_TWO = "(select $m (where $who)) (select $m (where $who2))";
const [EARLIER, LATER] = ["(select $usual (where $earlier))", "(select $usual (where $later))"];

const COMPARISONS: readonly Pattern[] = [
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

const YES_OR_NO: readonly Pattern[] = [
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

const JOINS: readonly Pattern[] = [
  [
    3,
    "(select $parent $where (group $parentId) ($most (count $t)))",
    "which $parent has the $most $rows|~$parent with $most $rows",
  ],
  [
    2,
    "(select $parent (count $t) $where (group $parentId))",
    "how many $rows does each $parent have|$ask number of $rows {per|for each} $parent",
  ],
  [
    2,
    "(select $parent $where (group $parentId) ($most $usual))",
    "which $parent has the $highest $usual {|over its $rows|across their $rows}",
  ],
  [
    1.5,
    "(select $parent (group $parentId) ($top $usual) (take $k))",
    "{show the|list the|~} $top $k $parents by $usual",
  ],
  [
    1.5,
    "(select $parent $where (group $parentId) (having (ge (count $t) $limit)))",
    "which $parents have {at least $limit|$limit or more} $rows",
  ],
  [
    2,
    "(select $parent (where (isNot $parentId (select $refers $where))))",
    "which $parents {have no|do not have any|never had any} $rows|$show $parents {without|with no} $rows",
  ],
  [
    2,
    "(select $parent (distinct) $where (with $t))",
    "which $parents have $some|$show $parents with {any|some|} $some",
  ],
];

export const PATTERNS: readonly Pattern[] = [
  ...LOOKUPS,
  ...FIGURES,
  ...ARITHMETIC,
  ...RANKS,
  ...GROUPS,
  ...COMPARISONS,
  ...YES_OR_NO,
  ...JOINS,
];
