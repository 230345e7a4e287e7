import { wordSet, wordsOf } from "../words.js";

// Enough of the commonest to recognize a column of people, though far from enough to recognize each person.
const GIVEN_NAMES = `aaron adam ahmed aisha alan alex ali alice amanda amara amir amy ana andre andrea andrew angela ann anna anne
  anthony ben beth bob brian carla carlos carmen carol charles chen chloe chris claire dan dana daniel dave david dev diana diego
  ed elena eli elizabeth ella ellie emily emma eric erin ethan eva fatima felix fiona frank gary george grace greg hana hannah harry
  helen henry hugo ian imran ines isabel ivan jack jake jamal james jamie jane jason javier jen jennifer jess jessica joe john jorge
  jose joseph josh juan julia julie karen kate kelly kenji kevin kim kofi kyle laura lee leo leah lena liam lily linda lisa lucas
  lucy luis luke marco marcus maria mark marta martin mary matt matthew maya megan mei mia michael michelle miguel mike mohammed
  nadia nancy naomi nick nina noah nora oliver olivia omar oscar owen pablo pat patrick paul pedro pete peter priya rachel rahul raj
  ravi rebecca richard rob robert rosa ruth ryan sam samuel sara sarah scott sean simon sofia sophie steve susan tara theo thomas
  tim tina tom tomas tony victor wei william yuki yusuf zara zoe`;

let givenNames: ReadonlySet<string> | undefined;

/** Whether a short text holds a common given name, or is an initial and a surname. */
export function looksLikePerson(text: string): boolean {
  givenNames ??= wordSet(GIVEN_NAMES);
  const words = wordsOf(text);
  return (
    words.length <= 4 &&
    (/^(?:\p{Lu}|Dr|Mr|Mrs|Ms)\. \p{Lu}/u.test(text) || words.some((word) => givenNames?.has(word)))
  );
}
