import { singular } from "../words.js";

// Each is the name that a header would use, then phrases that people say for it. Their words are singular.
const PARAPHRASES = `
sale price:sell for,sold for,go for,went for;
gross:box office; net:take home,take home pay; payroll:wage bill,salary bill,salary cost; price:price tag,price point,asking price,sticker price;
amount:deal size,order size,basket size,basket value,gift size,donation size,transaction size,purchase size,ticket size,loan size,grant size,claim size,contract size,invoice size,payment size,check size,sale size;
signup:sign up,signed up,signing up; dropoff:drop off,dropped off; pickup:pick up,picked up; checkin:check in,checked in; checkout:check out,checked out;
sqft:square foot,square footage,sq ft,floor space,floor area,living area,living space; sqm:square meter,square metre,sq m;
mpg:gas mileage,fuel economy,fuel efficiency,fuel efficient; runtime:running time,run time; battery:battery life; night:length of stay; tenure:length of service,year of service;
death:death toll; pressure:air pressure,atmospheric pressure,barometric pressure; co2:carbon dioxide,carbon,emission,carbon emission; o2:oxygen; fertility:birth rate; no2:nitrogen dioxide; so2:sulfur dioxide,sulphur dioxide;
deposit:security deposit; pto:time off; amount:pipeline value;
installment:monthly payment; fico score:credit score; channel:traffic source;
pb:personal best; red:red card; yellow:yellow card; hr:home run; postcode:post code; staff:staff member,member of staff; attrition:staff turnover,employee turnover`;

let byPhrase: Map<string, readonly string[]> | undefined;

/** The words that headers have for a phrase: "box office" gives "gross". */
export function paraphraseOf(words: readonly string[]): readonly string[] | undefined {
  byPhrase ??= new Map(
    PARAPHRASES.split(";").flatMap((entry) => {
      const [name, ...phrases] = entry.trim().split(/[:,]/);
      return phrases.map((phrase) => [phrase, name.split(" ")]);
    }),
  );
  return byPhrase.get(words.map(singular).join(" "));
}
