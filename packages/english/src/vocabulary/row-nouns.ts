import { wordSet } from "../words.js";

/** Nouns that mean a row of any table. */
export const ANY_ROW: ReadonlySet<string> = wordSet(
  "row record entry line observation instance datapoint one thing case",
);

// Each line is a kind of table: nouns for its rows, then words of a name or header that give it away.
const KINDS = `
person individual folk guy everyone everybody anyone anybody someone somebody nobody member adult | person employee staff customer student patient passenger player member user author actor singer driver teacher voter applicant respondent participant candidate salary birth age gender sex surname email
employee staff worker staffer colleague personnel workforce hire earner | employee staff salary hire wage payroll
student pupil learner kid | student pupil gpa exam midterm homework quiz
patient | patient diagnosis cholesterol bmi glucose admission
customer client subscriber user account | customer client subscriber churn tenure subscription
passenger traveler traveller | passenger fare embarked
player athlete | player athlete goal assist rebound
respondent response participant | survey respondent response participant
sale purchase order transaction invoice receipt payment deal bill | sale purchase order transaction invoice receipt payment bill revenue
bill meal party table check visit | tip
deal opportunity lead | deal opportunity opp
donation gift contribution | donation donor contributor
campaign ad | campaign
expense charge payment transaction purchase | expense merchant spending debit
product item article good | product item sku stock inventory barcode price
shipment delivery transfer order item package parcel | shipment ship delivery transfer shipping tracking
incident accident event report crash occurrence collision wreck | incident accident crash collision injury damage severity fatality
ticket issue request complaint call | ticket complaint priority resolution
trip ride journey rider | trip ride pickup dropoff fare
flight | flight airline carrier departure
booking reservation stay | booking reservation checkin guest
animal creature specimen sample individual bird pet | species breed animal
plant flower tree specimen sample | petal sepal leaf plant tree
car vehicle automobile auto model | car vehicle make mpg horsepower cylinder mileage vin transmission odometer
house home property listing apartment flat place | bedroom bathroom sqft house housing property listing rent
movie film title picture | movie film director imdb runtime
show series title program programme episode | episode
book title novel | book isbn author publisher
song track tune | song track album artist tempo
game match fixture | game match opponent referee
game title | platform publisher
day reading measurement | weather temperature precipitation humidity sensor
day | open close volume
earthquake quake event tremor | earthquake magnitude
company firm business | company ticker headquarter industry
school college university | school college university enrollment tuition
major subject degree course program | major degree
food dish item product | calorie protein
loan application borrower | loan
review | review
restaurant place establishment business eatery | restaurant cuisine
hotel place property | hotel
store shop branch location | store shop
load parcel | freight consignee
loan borrower applicant | loan
policy claim | policy claim premium
project task job | project task
invoice bill | invoice due
visit appointment admission stay | appointment admission discharge clinic
run workout activity session | pace workout activity
plant station facility site | plant megawatt mw
country nation | gdp expectancy
recipe dish meal | recipe ingredient
wine bottle | wine winery vintage
beer | beer brewery abv
video | video view channel
post tweet | retweet like
crime offense offence incident | crime offense arrest
fire blaze wildfire | fire burned wildfire
storm hurricane | storm hurricane
medal | medal
stone diamond | carat
job position opening vacancy | job
call | call caller
violation citation ticket | violation citation
trial study | trial study sponsor
application job posting | applied application
check paycheck payslip | payroll
bird | band banding wing nest
fish catch | fish angler bait
cow cattle calf | cow cattle herd calving
asset device machine equipment kit item | asset serial warranty
night | sleep asleep
round | golf golfer
innings | batter batting
race result finish | race circuit heat rider
runner finisher | runner marathon
election race | ballot turnout candidate
guest invitation invite | rsvp
fill fillup | gallon odometer
grant award project | grant grantee
lease unit tenancy rental | lease tenant rental
lesson class session | lesson instructor tutor
course class section | course credit
shift | timesheet rota
signing move deal | transfer
build run job | pipeline commit
outage incident | outage
permit application | permit
prescription script | prescription prescriber
artwork piece work object | artwork accession museum
planet exoplanet world | planet exoplanet orbital
van truck vehicle lorry | fleet odometer payload
ticket bug issue | assignee reporter
email mailing newsletter send campaign | newsletter unsubscribe
reading measurement | gauge sensor observation
defendant case | bail judge docket
claim expense | reimbursed
sample measurement reading trial test | sample specimen trial experiment
`;

let kinds: ReadonlySet<string>[][] | undefined;

/**
 * The nouns that people use for the rows of a table with these words in its name and headers. `tallied` are the things
 * that its columns count: goals suggest players, but a row that counts pupils is no pupil.
 */
export function rowNounsFor(words: readonly string[], tallied: readonly string[] = []): Set<string> {
  kinds ??= KINDS.trim()
    .split("\n")
    .map((line) => line.split("|").map(wordSet));
  const isKind = ([nouns, signs]: ReadonlySet<string>[]): boolean =>
    words.some((word) => signs.has(word)) ||
    tallied.some((word) => signs.has(word) && !nouns.has(word) && !(nouns.has("person") && word !== "age"));
  return new Set(kinds.filter(isKind).flatMap(([nouns]) => [...nouns]));
}
