/**
 * Words that may be left out, and words that ask for what a table cannot give.
 * A verb is here only if it just ties a row to its values ("sold in Pune"). One that picks out some rows by itself
 * ("cancelled", "survived") is not, so that it is never dropped.
 */
export const FILLERS: string = String.raw`
the | a | an | "'s" | its | their | our | my | his | her | your | please := Skip : true @ -0.02
of | in | on | at | for | from | with | to | as | into | under | within | during | across | among | amongst | about | via | using | through | out | up | by | between := Skip : true @ -0.15
is | are | was | were | be | been | being | am | do | does | did | has | have | had | having | can | could := Skip : true @ -0.1
we | i | you | me | us | they | them | it | he | she | this | these | those | that | which | who | whose | there | here := Skip : true @ -0.2
all | any | either | also | else | other | others | just | only | currently | still | ever | actually | exactly | respective | corresponding | associated | overall | whole | entire | possible | inclusive | so far | all time | to date := Skip : true @ -0.35
show | give | tell | find | get | display | return | list | compute | calculate | report | provide | retrieve | fetch | print | output | identify | determine | select | see | know | want | need | look up | pull up | figure out | work out | would like | check | let := Skip : true @ -0.3
table | dataset | data set | data | database | file | sheet | spreadsheet | results | result | values | value | figures | on (record|file) := Skip : true @ -0.6
name | names := Skip : true @ -2

is | are | was | were | have | has | had | do | does | did | with | that | who | which | where | whose := Verb : true
make | makes | made | making | get | gets | got | gotten | take | takes | took | taken | go | goes | went | gone | going | come | comes | came := Verb : true @ -0.4
work | works | worked | working | live | lives | lived | living | belong | belongs | belonged | belonging | located | based | found | situated | stay | stays | stayed | reside | resides := Verb : true @ -0.4
sell | sells | sold | selling | buy | buys | bought | purchased | pay | pays | paid | paying | spend | spends | spent | charge | charged | collect | collects | collected := Verb : true @ -0.4
bring | brings | brought | generate | generates | generated | produce | produces | produced | earn | earns | earned | receive | receives | received | give | gives | gave | given | provide | provides | provided := Verb : true @ -0.4
use | uses | used | hold | holds | held | carry | carries | carried | offer | offers | offered | own | owns | owned | run | runs | ran | operate | operates | operated | serve | serves | served | stock | employ | employs | employed := Verb : true @ -0.4
appear | appears | appeared | appearing | occur | occurs | occurred | occurring | happen | happens | happened | exist | exists | listed | recorded | logged | reported | registered | represented | shown | stored | tracked | covered | cover | covers := Verb : true @ -0.4
issue | issued | place | placed | create | created | send | sent | ship | shipped | process | processed | handle | handled | handles | assigned | measured | observed | sampled | counted | submitted | filed | entered | booked | posted := Verb : true @ -0.4
play | plays | played | playing | attend | attends | attended | study | studies | studied | teach | teaches | taught | fly | flies | flew | flown | travel | traveled | travelled | ride | rode | drive | drove | visit | visited := Verb : true @ -0.4
involve | involves | involved | involving | include | includes | included | contain | contains | feature | features | featuring | fall | falls | fell | account | accounts | accounted | represent | represents | related | classified | categorized | marked | reach | reached | achieve | achieved | see | saw | seen | done | conducted | performed | released | published | built | written | manufactured | rated | scored | score | scores := Verb : true @ -0.4

delete | remove | drop | erase | update | insert | add | set | change | rename | replace | modify | edit | fill | fix | increase | decrease | raise | truncate | merge | clear | create | save | export | email := Refuse : "change"
why | explain | reason | cause | caused := Refuse : "why"
will | forecast | predict | projected | expected | should | going to := Refuse : "forecast"
`;
