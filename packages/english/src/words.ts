/** A set from a list of words separated by white space. */
export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

const PLAIN = /^[ -&(-~]*$/;

/** Lower case, without accents or apostrophes: "O'Néil" is "oneil". */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  return PLAIN.test(lower) ? lower : lower.normalize("NFKD").replace(/[\u0300-\u036f'’]/g, "");
}

/** The folded words of any text. Everything but letters and digits separates them. */
export function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** The words of a name as programmers write them: `HireDate`, `unit_price`, `StuID2`. */
export function wordsOfIdentifier(name: string): string[] {
  return wordsOf(name.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|(?<=\p{L}{2})(?=\d)/gu, " "));
}

/** Equal for names that differ only in case and separators: `unit_price` and "Unit Price". */
export function nameKey(name: string): string {
  return wordsOfIdentifier(name).join("");
}

function pairs(list: string): Map<string, string> {
  return new Map(list.split(/\s+/).map((pair) => pair.split(":") as [string, string]));
}

const IRREGULAR_PLURALS =
  pairs(`people:person men:man women:woman children:child feet:foot teeth:tooth mice:mouse geese:goose criteria:criterion
  indices:index analyses:analysis diagnoses:diagnosis theses:thesis crises:crisis alumni:alumnus quizzes:quiz
  lives:life wives:wife knives:knife leaves:leaf halves:half shelves:shelf wolves:wolf calves:calf loaves:loaf
  movies:movie cookies:cookie calories:calorie pies:pie ties:tie rookies:rookie goalies:goalie birdies:birdie zombies:zombie
  smoothies:smoothie brownies:brownie shoes:shoe canoes:canoe toes:toe gases:gas menus:menu skus:sku cpus:cpu gpus:gpu
  taxis:taxi skis:ski houses:house warehouses:warehouse causes:cause uses:use spouses:spouse clauses:clause
  blouses:blouse caches:cache niches:niche headaches:headache`);
const SAME_IN_PLURAL = wordSet("species series news was has does its this his yes gas always perhaps");

/** The singular of a folded noun, or the plain form of a verb in -s. Any other word comes back as it is. */
export function singular(word: string): string {
  const irregular = IRREGULAR_PLURALS.get(word);
  if (irregular !== undefined) return irregular;
  if (word.endsWith("people")) return `${word.slice(0, -6)}person`;
  if (word.length > 5 && word.endsWith("men") && !/(?:specimen|abdomen|culmen|yemen|bremen|regimen)$/.test(word)) {
    return `${word.slice(0, -3)}man`;
  }
  if (word.length < 3 || !word.endsWith("s") || /(?:ss|us|is)$/.test(word) || SAME_IN_PLURAL.has(word)) return word;
  if (word.endsWith("ies")) return `${word.slice(0, -3)}y`;
  return word.slice(0, /(?:ss|us|x|zz|ch|sh|o)es$/.test(word) ? -2 : -1);
}

const IRREGULAR_SINGULARS = new Map(Array.from(IRREGULAR_PLURALS, ([many, one]) => [one, many]));

/** The plural of a singular noun in lower case. */
export function plural(word: string): string {
  const irregular = IRREGULAR_SINGULARS.get(word);
  if (irregular !== undefined || SAME_IN_PLURAL.has(word)) return irregular ?? word;
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return /(?:s|x|z|ch|sh)$/.test(word) ? `${word}es` : `${word}s`;
}

const PAST_FORMS =
  pairs(`sold:sell bought:buy paid:pay spent:spend won:win lost:lose built:build made:make sent:send held:hold
  wrote:write written:write taught:teach ran:run drove:drive driven:drive flew:fly flown:fly took:take taken:take gave:give
  given:give began:begin begun:begin left:leave grew:grow grown:grow caught:catch struck:strike drew:draw drawn:draw sang:sing
  sung:sing ate:eat eaten:eat slept:sleep spoke:speak spoken:speak chose:choose chosen:choose laid:lay got:get gotten:get
  went:go gone:go goes:go came:come kept:keep found:find sat:sit stood:stand brought:bring led:lead shown:show rode:ride
  ridden:ride drank:drink wore:wear worn:wear fell:fall fallen:fall saw:see seen:see said:say threw:throw thrown:throw swam:swim lent:lend met:meet fed:feed done:make beaten:beat broke:break broken:break stolen:steal stole:steal swum:swim died:die`);
/** Nouns whose verb no suffix rule finds. */
const VERB_OF_NOUN =
  pairs(`sale:sell winner:win loss:lose birth:born death:die dead:die growth:grow weight:weigh choice:choose
  resolution:resolve description:describe receipt:receive subscription:subscribe admission:admit submission:submit
  decision:decide application:apply satisfaction:satisfy satisfied:satisfy response:respond complaint:complain
  assignee:assign consumption:consume emission:emit diagnosis:diagnose flight:fly suspension:suspend`);

/** The plain forms that a word may be an inflection of: "sold" gives "sell", and "priced" gives "pric" and "price". */
export function baseForms(word: string): string[] {
  const irregular = PAST_FORMS.get(word);
  if (irregular !== undefined) return [irregular];
  const root = /^(.{2,})(?:ed|ing)$/.exec(word)?.[1];
  if (word === "lives" || word === "leaves") return [word.slice(0, -1), singular(word)];
  if (root === undefined) return [singular(word)];
  return [root, `${root}e`, root.replace(/(.)\1$/, "$1").replace(/i$/, "y")];
}

const SUFFIX = /(?:ation|ating|ated|ate|ion|ment|ance|ence|ing|ed|er|or|al|ure|ness|ity|ly|y|e)$/;

/** Whether a word names someone or something that does a thing: "inspector", "supplier". */
export function isAgentNoun(word: string): boolean {
  return /.{3}(?:er|or|ee)$/.test(singular(word));
}

/** A rough root, equal for related words: "hired" and "hire", "coastal" and "coast", "paid" and "payment". */
export function stem(word: string): string {
  const one = singular(word);
  let root = PAST_FORMS.get(one) ?? VERB_OF_NOUN.get(one) ?? one;
  for (let pass = 0; pass < 2; pass++) {
    // A goalie is not a goal.
    const shorter = root.endsWith("ie") ? root : root.replace(SUFFIX, "");
    if (shorter.length < (pass === 0 ? 3 : 5)) break;
    root = shorter;
  }
  return root.length > 3 ? root.replace(/(.)\1$|i$/, "$1") : root;
}
