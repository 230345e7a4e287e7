import type { Pattern } from "./pattern.js";

export const LOOKUPS: readonly Pattern[] = [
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

export const FIGURES: readonly Pattern[] = [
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

export const ARITHMETIC: readonly Pattern[] = [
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

export const RANKS: readonly Pattern[] = [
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
