import {
  createSignature,
  dateLiteral,
  numberLiteral,
  parseTerm,
  parseType,
  sortType,
  textLiteral,
} from "@denotate/logic";

const place = sortType("place");
const sorts = [place, sortType("city", place), sortType("state", place), sortType("river")];

export const signature = createSignature(
  Object.entries({
    texas: "state",
    austin: "city",
    nile: "river",
    city: "<city,t>",
    state: "<state,t>",
    river: "<river,t>",
    major: "<place,t>",
    inside: "<place,<place,t>>",
    crosses: "<river,<state,t>>",
    capital: "<state,city>",
    population: "<place,number>",
    length: "<river,number[km]>",
    area: "<state,number[km2]>",
    motto: "<state,text>",
    founded: "<city,date>",
  }).map(([name, type]) => ({ name, type: parseType(type, sorts), phrases: [name] })),
);

export const literals = [numberLiteral(2), numberLiteral(5, "km"), textLiteral("Eureka"), dateLiteral("1900")];
export const read = (text: string) => parseTerm(text, { signature });
