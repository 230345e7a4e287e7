/** A way to read a gradable adjective: more of it means a higher (+1) or lower (-1) value in a column with this word. */
export interface Scale {
  readonly degree: "positive" | "comparative" | "superlative";
  /** Header words, best first. "@date" stands for any date or year column. */
  readonly measures: readonly { readonly word: string; readonly sign: 1 | -1 }[];
}

// Adjectives, then their opposites, then the header words that they measure. A "-" turns a measure round.
// An adjective is "plain/comparative/superlative", or one word if it takes "more" and "most".
const SCALES = `
old/older/oldest elderly/elder/eldest | young/younger/youngest | age -birth -@date
new/newer/newest recent modern | | @date -age
late/later/latest | early/earlier/earliest soon/sooner/soonest | @date
senior experienced tenured | junior | experience tenure seniority -hire -start -join
expensive costly/costlier/costliest pricey/pricier/priciest dear/dearer/dearest | cheap/cheaper/cheapest affordable inexpensive | price cost fare rent tuition msrp premium budget amount total fee charge value
valuable | | value worth price cost
heavy/heavier/heaviest | light/lighter/lightest | weight mass tonnage ton payload
tall/taller/tallest | short/shorter/shortest | height stature elevation
high/higher/highest | low/lower/lowest | elevation altitude height
long/longer/longest lengthy/lengthier/lengthiest | short/shorter/shortest brief/briefer/briefest | length duration runtime night distance minute hour second page day tenure -hire
wide/wider/widest broad/broader/broadest | narrow/narrower/narrowest | width breadth
deep/deeper/deepest | shallow/shallower/shallowest | depth
thick/thicker/thickest | thin/thinner/thinnest skinny/skinnier/skinniest | thickness diameter
far/farther/farthest far/further/furthest distant | near/nearer/nearest close/closer/closest | distance mile
fast/faster/fastest quick/quicker/quickest | slow/slower/slowest | speed velocity tempo -pace -duration -time
hot/hotter/hottest warm/warmer/warmest | cold/colder/coldest cool/cooler/coolest | temperature
wet/wetter/wettest rainy/rainier/rainiest | dry/drier/driest | precipitation rainfall rain
windy/windier/windiest | calm/calmer/calmest | wind
humid damp/damper/dampest | | humidity
roomy/roomier/roomiest spacious | cramped | square area capacity size
dense/denser/densest | sparse/sparser/sparsest | density
efficient economical | inefficient | mpg efficiency economy
alkaline | acidic | ph
full/fuller/fullest | empty/emptier/emptiest | occupancy attendance
crowded | | density attendance occupancy
generous | stingy/stingier/stingiest | donation gift tip contribution amount
productive | | yield output production
dangerous | | fatality death injury crime risk
snowy/snowier/snowiest | | snow snowfall
sunny/sunnier/sunniest | | sunshine
strong/stronger/strongest powerful | weak/weaker/weakest | magnitude strength horsepower power intensity attack
rich/richer/richest wealthy/wealthier/wealthiest | poor/poorer/poorest | wealth worth gdp income balance salary earning
profitable lucrative | | profit earning salary income
populous populated | | population
dense/denser/densest | sparse/sparser/sparsest | density
deadly/deadlier/deadliest | | death fatality killed
efficient economical | | mpg efficiency economy
happy/happier/happiest satisfied | unhappy/unhappier/unhappiest | happiness satisfaction
massive | | mass weight
loud/louder/loudest noisy/noisier/noisiest | quiet/quieter/quietest | loudness noise
bright/brighter/brightest | dim/dimmer/dimmest | brightness luminosity
steep/steeper/steepest hilly/hillier/hilliest | flat/flatter/flattest | gradient slope climb elevation
hard/harder/hardest difficult | easy/easier/easiest | hardness difficulty complexity
salty/saltier/saltiest | | salt sodium salinity
sweet/sweeter/sweetest | | sweetness sugar brix
risky/riskier/riskiest | safe/safer/safest | risk
busy/busier/busiest | quiet/quieter/quietest | traffic passenger visitor footfall attendance session
popular | unpopular | popularity vote view play stream download like
big/bigger/biggest large/larger/largest | small/smaller/smallest tiny/tinier/tiniest | size square area population capacity enrollment magnitude acre total amount volume mass weight value revenue sale
good/better/best | bad/worse/worst | rating score -rank grade point star imdb
`;

let scales: Map<string, Scale[]> | undefined;

function readScales(): Map<string, Scale[]> {
  const found = new Map<string, Scale[]>();
  for (const line of SCALES.trim().split("\n")) {
    const [more, less, words] = line.split("|").map((side) => side.split(" ").filter(Boolean));
    for (const [adjectives, turned] of [
      [more, false],
      [less, true],
    ] as const) {
      const measures = words.map(
        (word) => ({ word: word.replace("-", ""), sign: word.startsWith("-") === turned ? 1 : -1 }) as const,
      );
      const add = (form: string, degree: Scale["degree"]): unknown =>
        found.set(form, [...(found.get(form) ?? []), { degree, measures }]);
      for (const adjective of adjectives) {
        const [plain, comparative, superlative] = adjective.split("/");
        add(plain, "positive");
        if (comparative !== undefined) {
          add(comparative, "comparative");
          add(superlative, "superlative");
        }
      }
    }
  }
  return found;
}

/** What an adjective such as "cheapest" measures, in each of its senses. */
export function scalesOf(word: string): readonly Scale[] {
  scales ??= readScales();
  return scales.get(word) ?? [];
}

/** The adjectives that chiefly measure a header word, in one degree. With sign -1, more of it means a lower value. */
export function adjectivesFor(word: string, degree: Scale["degree"], sign: 1 | -1): string[] {
  scales ??= readScales();
  const fits = (scale: Scale): boolean =>
    scale.degree === degree && scale.measures.slice(0, 2).some((one) => one.word === word && one.sign === sign);
  return [...scales].flatMap(([adjective, senses]) => (senses.some(fits) ? [adjective] : []));
}
