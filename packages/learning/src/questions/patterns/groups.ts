import type { Pattern } from "./pattern.js";

export const GROUPS: readonly Pattern[] = [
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

export const JOINS: readonly Pattern[] = [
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
