const PREPOSITIONS =
  "in | on | at | for | from | with | to | into | within | inside | during | across | among | amongst | about | via | using | through | by | between | while | because of | due to";

/**
 * Words that may be left out, and words that ask for what a table cannot give.
 * Verbs stand in their plain form. One is here only if it just ties a row to its values ("sold in Pune"). One that picks out some rows by itself
 * ("cancelled", "survived") is not, so that it is never dropped.
 */
export const FILLERS: string = String.raw`
the | a | an | "'s" | its | their | our | my | his | her | your | please := Skip : true @ -0.02
of | as := Skip : true @ -0.1
${PREPOSITIONS} | out | up := Skip : true @ -0.7
${PREPOSITIONS} := Part/Part : \p.p @ -0.15
${PREPOSITIONS} := Piece/Piece : \p.p @ -0.15
${PREPOSITIONS} := C[after]/C : \c.c @ -0.15
at | for | with | by := T/T : \t.t @ -0.4
is | are | was | were | be | been | being | am | do | does | did | has | have | had | having | can | could | would := Skip : true @ -0.1
we | i | you | me | us | they | them | it | he | she | him | her | this | these | those | that | which | who | whose | there | here := Skip : true @ -0.2
all | any | some | either | also | again | just | only | currently | still | ever | actually | exactly | respective | corresponding | associated | overall | whole | entire | possible | inclusive | (over|across|for) (all|all the|the whole|the entire) (years|months|period|time) | over the (year|years|season) | [the] whole year | yet | so far | all time | to date | very | right now | now | at the moment | already | really | roughly | approximately | usually | tend to | "#" | "\\" | "~" := Skip : true @ -0.35
show | give (me|us|the|all|a|an) | tell | find | get | display | return | list | compute | calculate | report | tabulate | summarize | summarise | provide | retrieve | fetch | print | output | identify | determine | select | see | know | want | need | look up | pull up | figure out | work out | would like | check | let := Skip : true @ -0.3
table | column | field | dataset | data set | data | database | file | sheet | spreadsheet | results | result | values | value | figures | stats | combination | combinations | combo | pair | (my|our|the) list | on (record|file) := Skip : true @ -0.6
(the|our|my) (company|business|firm|organization|store|shop|restaurant|school|team|council|agency|hospital|hotel|club|clinic|class|league|charity|office|fleet|collection|portfolio|plant|factory|lab|library|catalog|catalogue|inventory) | (company|city|nation|league|site) wide | companywide | citywide | nationwide | worldwide | statewide := Skip : true @ -1.2
aboard | on board := Skip : true @ -1.3
out of | under := Part/Part : \p.p @ -1
w "/" := Skip : true @ -0.2
worth := Skip : true @ -1
name | names := Skip : true @ -2

is | are | was | were | have | has | had | do | does | did | with | that | who | which | where | whose := Verb : true
make | get | take | go | come | put | keep | end up | turn out | show up | eat up | rack up | pull in := Verb : true @ -0.4
work | live | belong | locate | base | find | situate | stay | reside | sit | stand | lie | house | station | headquarter | originate := Verb : true @ -0.4
sell | buy | purchase | pay | spend | charge | collect | order | cost | bill | invoice | price | ask | shop | move | trade | owe | raise | donate := Verb : true @ -0.4
bring | generate | produce | earn | receive | give | provide | supply | contribute | yield | gain | draw | attract | award | grant | acquire | obtain := Verb : true @ -0.4
use | hold | carry | offer | own | run | operate | serve | stock | employ | manage | lead | head | need | require | consume | burn | emit | pack := Verb : true @ -0.4
appear | occur | happen | exist | list | record | log | report | register | represent | show | store | track | cover | note | mention | document := Verb : true @ -0.4
issue | place | create | send | ship | deliver | transfer | process | handle | assign | allocate | measure | observe | sample | counted | submit | file | enter | book | post | open := Verb : true @ -0.4
play | attend | study | teach | fly | travel | ride | drive | visit | walk | read | watch | eat | drink | wear | speak | sing | compete | participate | enroll | enrol | major | graduate := Verb : true @ -0.4
involve | include | contain | feature | fall | account | relate | correspond | classify | categorize | categorise | mark | tag | label | name | call | associate | link | consist | apply := Verb : true @ -0.4
reach | achieve | see | conduct | perform | release | publish | build | write | manufacture | rate | score | grade | direct | design | develop | test | inspect | check | treat | experience | suffer | face | hit | strike := Verb : true @ -0.4
drop | rise | climb | class | board | blow | set to | set off | head for | end | result | trigger | take charge | wait | lasts | lasted | lasting | advertise | look like | contact | choose | pick | prefer | host | arrive | depart | land | start | finish | cause | affect | support | specialize | specialise | tend | look | say | try | want := Verb : true @ -0.6
lend | lent | borrow | loan | fund | invest | deposit | withdraw | rent | hire out | source | procure | import | fetch | net | bank | quote | levy := Verb : true @ -0.6
look after | deal with | take care of | carry out | turn up | come back | come out | pick up | take place | fill up | go out | bring in | take in | put in | work on | clock | tally up | take part := Verb : true @ -0.6
grow | shoot | shot | catch | throw | swim | lift | sleep | feed | cook | brew | print | stream | listen | meet | spot | detect | discover | survey | monitor | examine | prescribe | administer | diagnose | set | fit | install | maintain | oversee | supervise | coach | train | lease | occupy | haul | dispatch | route | schedule | harvest | plant := Verb : true @ -0.8

delete | remove | drop | erase | update | insert | add | set | change | rename | replace | modify | edit | fill | fix | increase | decrease | raise | truncate | merge | clear | create | save | export | email | mark | assign | move | cancel | approve | book | send := Refuse : "change"
what ('s|is) causing | how come := Refuse : "why" @ 1
why | explain | reason | cause | caused := Refuse : "why"
will | forecast | predict | projected | expected | should | going to := Refuse : "forecast"
what (if|would) | going to (be|have|get|develop|become|need|happen) := Refuse : "forecast" @ 1
`;
