import { singular, stem } from "../words.js";

// On each line, any word may stand for one left of the "<". Words right of it are only ever asked with.
const SYNONYMS = `
salary wage pay earning compensation remuneration income < earn paid make payroll earner paycheck
revenue sale turnover taking proceed receipt < sell seller money income gross earn earning
price cost fare fee charge tuition rent premium < priced pay paid worth sell
spend spending expense expenditure cost outlay < spender money pay paid
profit earning < profitable earn make
value worth valuation < valued
cost value < worth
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
balance < owe owed outstanding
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
department division <
team club squad side <
company firm employer business organization organisation corporation <
manufacturer maker brand make < made built
supplier vendor provider <
customer client buyer shopper purchaser <
employee staff worker <
manager boss supervisor < report manage
salesperson salesman rep representative seller agent <
teacher instructor professor lecturer tutor < teach
student pupil <
doctor physician <
author writer < write
artist singer musician band performer < sing
airline carrier operator <
aircraft plane airplane aeroplane <
job occupation profession role position title <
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
end finish closing <
birth birthday birthdate < born
founded established formed < create
release published < launch
id identifier code number <
rank ranking position place <
percent percentage share proportion rate <
average mean <
maximum high highest peak <
minimum low lowest <
count number total <
bill beak culmen <
bill check <
smoker < smoke
survived survival < survivor
first given fore <
last family sur <
year season <
date day <
`;

// Words that name a column only when it is the whole header, and the column holds money.
const MONEY_WORDS = "revenue sale turnover taking money spend spending spender pay paid cost value worth expense amount seller sell earn";

const ABBREVIATIONS = `acct:account addr:address amt:amount avg:average bal:balance cat:category cd:code cnt:count
  cust:customer dept:department desc:description descr:description dest:destination dist:distance dob:birth+date dt:date
  emp:employee exp:expectancy fname:first+name forename:first+name firstname:first+name govt:government hp:horsepower hr:hour hrs:hour
  ht:height lat:latitude lname:last+name surname:last+name lastname:last+name lng:longitude loc:location lon:longitude mag:magnitude max:maximum mfr:manufacturer
  mgr:manager min:minimum mins:minute msg:message n:number nbr:number no:number nr:number num:number org:organization
  pct:percent perc:percent percentage:percent pmt:payment pop:population pos:position prod:product pts:point qtr:quarter qty:quantity rev:revenue
  tel:phone temp:temperature tot:total txn:transaction vol:volume wt:weight yr:year yrs:year yds:yard birthdate:birth+date birthday:birth+date`;

interface Tables {
  readonly synonyms: Map<string, Set<string>>;
  readonly abbreviations: Map<string, string[]>;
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
  const pairs = ABBREVIATIONS.split(/\s+/).map((pair) => pair.split(":"));
  return {
    synonyms,
    abbreviations: new Map(pairs.map(([short, long]) => [short, long.split("+")])),
    money: new Set(MONEY_WORDS.split(" ")),
  };
}

/** A word's singular, and the plain verbs that it may be a form of: "earned" is "earn", "priced" is "price". */
function plainForms(word: string): string[] {
  const one = singular(word);
  return /(?:ed|ing)$|^(?:sold|bought|spent|made|took|taught|wrote|written|sang|drove|ran|held)$/.test(one) ? [one, stem(one), `${stem(one)}e`] : [one];
}

/** The header words that an everyday word may stand for: "earns" gives "salary" and "wage". */
export function synonymsOf(word: string): string[] {
  const { synonyms } = loadTables();
  return plainForms(word).flatMap((form) => [...(synonyms.get(form) ?? [])]);
}

/** Whether the word may stand for a column of money that is only called Total or Amount. */
export function speaksOfMoney(word: string): boolean {
  const { money } = loadTables();
  return plainForms(word).some((form) => money.has(form));
}

/** A word's singular, with a common abbreviation spelled out: "depts" gives "department", "dob" gives "birth", "date". */
export function spellOut(word: string): readonly string[] {
  const { abbreviations } = loadTables();
  return abbreviations.get(word) ?? abbreviations.get(singular(word)) ?? [singular(word)];
}
