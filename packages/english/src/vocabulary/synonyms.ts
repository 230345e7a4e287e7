import { baseForms } from "../words.js";

// On each line, any word may stand for one left of the "<". Words right of it are only ever asked with.
const SYNONYMS = `
salary wage pay earning compensation remuneration income < earn paid make payroll earner paycheck
debit withdrawal out outflow outgoing < spend spending pay cost expense withdraw
credit deposit in inflow incoming < receive income earn
coupon voucher promo promotion discount <
satisfaction csat < happy
attrition churn churned exited terminated < leave leaver quit resign
agent assignee owner rep representative technician < realtor broker assign handle handler
payee merchant vendor retailer < shop store company business
channel source medium <
medal award prize trophy < win
absence < absent miss
origin < country
venue stadium ground arena <
televised television tv <
child kid <
repeat returning <
arrival checkin < arrive
departure checkout < depart
consignee recipient receiver < customer
priority urgency severity <
cancelled canceled cancellation <
delay < late lateness
donation gift contribution < donate give
donor contributor supporter <
impression view <
conversion signup <
tenure seniority <
sqft footage area < size space
bedroom room <
warehouse depot facility <
plan tier package subscription <
step < walk
pulse heartrate bpm hr < heart
capita < head person
embarked boarded < board port
wind gust <
nationality country <
continent region <
opponent < against
referee official < ref
director < direct filmmaker
publisher < publish
gross < earn make take boxoffice
revenue sale turnover taking proceed < sell seller money income gross earn earning
price cost fare fee charge tuition rent premium msrp < priced pay paid worth
price msrp < sell selling
spend spending expense expenditure cost outlay < spender money pay paid
profit earning < profitable earn make
value worth valuation < valued
cost value amount < worth
quantity qty unit < item piece volume sell seller buy copy
stock inventory onhand < left
weight mass < weigh
height stature < tall
elevation altitude < height
distance mileage mile km < far travel drive
depth < deep
width breadth < wide
length < long
duration runtime length minute < last long take run time
speed velocity < fast
age < old aged
population inhabitant resident < people populous populated person citizen live
area size < surface
capacity seat < hold seating
rating score star < rated review
score point mark grade result <
goal < score scorer
win victory won <
loss defeat lost <
death fatality killed dead < die kill casualty
injury injured < hurt wounded
attendance spectator crowd attendee <
enrollment enrolment < student enrolled
visit visitor session pageview <
temperature < warm hot cold
precipitation rainfall rain < rained
magnitude < strength
horsepower < power
mpg < mileage economy efficiency
calorie kcal energy <
discount rebate markdown <
tip gratuity < tipper
tax vat gst <
budget funding <
balance due < owe owed outstanding
snowfall snow <
property building <
lifespan longevity <
gender sex <
city town municipality <
country nation nationality citizenship <
state province <
region area zone territory <
district borough neighborhood neighbourhood ward <
location place venue site < located
address < street
zip zipcode postcode postal <
phone telephone mobile cell <
email mail <
department division directorate <
team club squad side <
company firm employer business organization organisation corporation org < provider
manufacturer maker brand make < made built
supplier vendor provider <
customer client buyer shopper purchaser <
employee staff worker <
manager boss supervisor < report manage
salesperson salesman rep representative seller agent owner <
teacher instructor professor lecturer tutor < teach
student pupil <
doctor physician provider <
allergy < allergic
registered registration <
author writer < write
artist singer musician band performer < sing
airline carrier operator <
aircraft plane airplane aeroplane <
job occupation profession role position title designation <
major subject course degree discipline field <
school college university <
store shop branch outlet <
product item article merchandise <
movie film <
song track <
car vehicle automobile <
game match <
title name < called named titled
type kind category class sort genre variety <
status state <
method mode type <
payment < pay paid
reason cause <
comment note remark <
description detail <
color colour <
origin source < from depart
destination < to
hire start join joining < hired recruit employed
start begin opening < launch
end finish closing < expire
birth birthday birthdate < born
founded established formed < create
release published < launch
id identifier code number <
rank ranking position place <
percent percentage share proportion rate <
average mean <
maximum high highest peak <
minimum low lowest <
count number <
bill beak culmen <
bill check <
smoker < smoke
survived survival < survivor
first given fore <
last family sur <
year season <
date day <
minimum < minute
common < species
species taxon <
overtime ot <
visibility viz <
pickup pu collection <
dropoff delivery <
payout paid settlement <
supplier provider carrier <
source via referrer <
enrolled enrollment < join joined
signup registered < join joined
hire start < onboard
experience seniority <
mileage odometer <
fuel gas petrol <
consumption usage used <
output production generation yield <
fine penalty <
complaint issue problem <
outcome result disposition <
stage phase <
tournament tourney competition event <
opponent opposition <
nurse clinician physician < doctor
diagnosis condition disease illness <
medication drug medicine treatment <
lender bank <
borrower applicant <
tenant renter resident <
landlord owner <
guest visitor <
bathroom < toilet
floor storey story <
language < speak
cuisine < food
follower subscriber <
commission < earn
margin markup <
refund return <
shipping freight postage <
deadline due <
expiry expiration expires <
latency response <
error failure fault defect <
downtime outage <
diabetes diabetic <
hypertension < hypertensive
vegetarian veggie <
passenger attendance footfall visitor guest attendee headcount staff employee enrollment enrolled recipient voter audience viewer rider ridership participant crew respondent < person people
passenger ridership boarding rider < traveler traveller
passenger guest cover < diner
footfall visitor traffic <
attendance crowd audience < turnout congregation
audience viewer listener viewership < watched
enrolled enrollment < pupil student
injury injured injure < hurt casualty
fatality death killed died mortality < fatal
unemployment unemployed < jobless joblessness
vacancy opening <
jurisdiction < province state region
employment employed employee <
employer establishment company operator business <
fine penalty < fined
donation gift contribution receipt < donate fundraising
contributor donor < giver
recipient grantee awardee beneficiary <
award awarded grant funding < aid
applicant application applied <
holder licensee policyholder insured <
attorney lawyer counsel <
bail bond <
offense offence crime charge <
homicide murder < killing
theft larceny < stolen steal
officer < police cop
vote ballot <
turnout participation <
postal mail absentee < post
agency department <
balance due owed outstanding overdue < arrear
apr interest <
excess deductible <
term length duration <
profit ebit ebitda <
price rrp msrp <
planned budget plan <
actual < spend spending
planned < budgeted
scrap waste reject rejected defect <
downtime down < stoppage idle
plant factory site facility <
branch office <
station site < location
machine line equipment asset <
supervisor < foreman
industry sector vertical <
channel via platform marketplace <
result outcome verdict disposition resolution remedy <
product commodity <
distributor studio <
international overseas foreign < abroad
world worldwide global <
genre style <
variety cultivar <
yield harvest crop < tonnage
lodging accommodation hotel <
flight < airfare
maintenance repair servicing <
insurance < insure
vaccination vaccine immunization < jab
expectancy < lifespan longevity
female woman < lady girl
male man < boy
rating imdb elo < score
calorie kcal <
serving portion <
acre < acreage land
memory ram <
screen display <
ticker symbol <
hometown < town city
team department <
published released < publication
established founded <
readmit readmission <
tardy < late
annual yearly <
zone district neighborhood neighbourhood borough < area location
dropoff < destination
casualty < injured injury hurt
sodium salt <
purpose < reason
gp appearance < game match
internet < online
exercise workout <
carrier courier <
pto vacation < leave holiday
play stream < listen
microchipped chipped <
server waiter waitress <
night < stay
condition < weather
sun sunshine <
w < win won victory
l < loss lose lost
vessel ship boat <
byline < author writer journalist
pageview view <
signup joined join <
paid < price cost spend
target goal quota <
child kid pupil <
`;

// Words that name a column only when it is the whole header, and the column holds money.
const MONEY_WORDS =
  "revenue sale turnover taking money spend spending spender pay paid cost value worth expense amount seller sell earn income dollar bill price";

interface Tables {
  readonly synonyms: Map<string, Set<string>>;
  readonly money: Set<string>;
}

let tables: Tables | undefined;

function loadTables(): Tables {
  tables ??= readTables();
  return tables;
}

function readTables(): Tables {
  const synonyms = new Map<string, Set<string>>();
  for (const line of SYNONYMS.trim().split("\n")) {
    const [names, cues] = line.split("<").map((side) => side.split(" ").filter(Boolean));
    for (const word of [...names, ...cues]) synonyms.set(word, new Set([...(synonyms.get(word) ?? []), ...names]));
  }
  return { synonyms, money: new Set(MONEY_WORDS.split(" ")) };
}

/** The header words that an everyday word may stand for: "earns" gives "salary" and "wage". */
export function synonymsOf(word: string): string[] {
  const { synonyms } = loadTables();
  // A "rating" is not a rate.
  const forms = word === "rating" || word === "ratings" ? ["rating"] : [word, ...baseForms(word)];
  return forms.flatMap((form) => [...(synonyms.get(form) ?? [])]);
}

/** Every word that has a synonym. */
export function wordsWithSynonyms(): Iterable<string> {
  return loadTables().synonyms.keys();
}

const OPPOSITES = [
  ["survive", "die", "perish", "dead"],
  ["dead", "alive", "living"],
  ["coastal", "inland"],
  ["manual", "automatic"],
  ["ontime", "late", "delay"],
  ["pass", "fail"],
  ["win", "lose"],
  ["present", "absent"],
  ["open", "close"],
  ["approve", "reject", "deny"],
];

/** The words whose denial this word is: "died" gives "survive". */
export function oppositesOf(word: string): string[] {
  const forms = [word, ...baseForms(word)];
  return OPPOSITES.flatMap(([first, ...rest]) =>
    forms.includes(first) ? rest : rest.some((one) => forms.includes(one)) ? [first] : [],
  );
}

/** Whether a header word is a word in its own right, and so is not the start of a longer one: "sale", but not "conv". */
export function isWholeWord(word: string): boolean {
  return (
    loadTables().synonyms.has(word) ||
    /^(?:time|port|part|home|land|work|hand|life|base|body|head|over|under|back|line|load|pass|post|test|well|free|full|good|stop|rest|sent|read|main|gene|comp|inter|trans)$/.test(
      word,
    )
  );
}

/** Whether the word may stand for a column of money that is only called Total or Amount. */
export function speaksOfMoney(word: string): boolean {
  const { money } = loadTables();
  return [word, ...baseForms(word)].some((form) => money.has(form));
}
