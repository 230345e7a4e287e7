export type Dimension =
  | "mass"
  | "length"
  | "area"
  | "volume"
  | "time"
  | "speed"
  | "temperature"
  | "data"
  | "energy"
  | "power"
  | "money"
  | "percent";

export interface Unit {
  readonly symbol: string;
  readonly dimension: Dimension;
  /** Its size in the dimension's base unit. Absent where no factor converts it, as for currencies. */
  readonly size?: number;
}

// Each unit is its size, then its spellings. The first spelling is its symbol.
const UNITS: Readonly<Record<Dimension, string>> = {
  mass: "1e-3 mg milligram; 1 g gram gramme; 1e3 kg kgs kilo kilogram; 1e6 tonne ton; 28.349523125 oz ounce; 453.59237 lb lbs pound",
  length: `1e-3 mm millimeter millimetre; 1e-2 cm centimeter centimetre; 1 m meter metre; 1e3 km kms kilometer kilometre;
    0.0254 inch inches; 0.3048 ft foot feet; 0.9144 yd yard; 1609.344 mi mile`,
  area: "1 m2 sqm; 1e6 km2 sqkm; 2589988.110336 sqmi; 1e4 ha hectare; 4046.8564224 acre; 0.09290304 sqft ft2",
  volume: "1e-3 ml milliliter millilitre; 1 l liter litre; 3.785411784 gal gallon",
  time: "1e-3 ms millisecond; 1 sec secs second; 60 minute min mins; 3600 hour h hr hrs; 86400 day; 604800 week wks; 2629800 month mos mths; 31557600 year yr yrs",
  speed: "1 kph kmh kmph; 1.609344 mph; 3.6 m/s mps; 1.852 knot kt kts",
  temperature: "- °C celsius centigrade degc; - °F fahrenheit degf; - ° degree",
  data: "1 byte; 1e3 kb kilobyte; 1e6 mb megabyte; 1e9 gb gigabyte; 1e12 tb terabyte",
  energy: "1 wh; 1e3 kwh; 1e6 mwh; 1e9 gwh; 1e12 twh",
  power: "1 watt; 1e3 kw kilowatt; 1e6 mw megawatt; 1e9 gw gigawatt",
  money: "- $ usd dollar buck; - € eur euro; - £ gbp quid; - ¥ jpy yen; - ₹ inr rupee",
  percent: "1 % percent pct",
};

let bySpelling: Map<string, Unit> | undefined;

function readUnits(): Map<string, Unit> {
  const units = new Map<string, Unit>();
  for (const [dimension, list] of Object.entries(UNITS) as [Dimension, string][]) {
    for (const line of list.split(";")) {
      const [size, ...spellings] = line.trim().split(" ");
      const unit = { symbol: spellings[0], dimension, size: size === "-" ? undefined : Number(size) };
      for (const spelling of spellings) {
        units.set(spelling.toLowerCase(), unit);
        if (spelling.length > 2) units.set(`${spelling}s`, unit);
      }
    }
  }
  return units;
}

/** The unit that a word or sign names: "kg", "Kilograms", "$". */
export function unitNamed(spelling: string): Unit | undefined {
  bySpelling ??= readUnits();
  return bySpelling.get(spelling.toLowerCase());
}

/** Rounds away the noise of binary arithmetic, so that 1.1 × 1000 is 1100. */
export function tidy(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(14));
}

/** A value in another unit, or undefined where there is no fixed conversion. */
export function convert(value: number, from: Unit, to: Unit): number | undefined {
  if (from.dimension !== to.dimension) return undefined;
  if (from === to || from.symbol === "°" || to.symbol === "°") return value;
  if (from.dimension === "temperature") return tidy(to.symbol === "°F" ? value * 1.8 + 32 : (value - 32) / 1.8);
  return from.size === undefined || to.size === undefined ? undefined : tidy((value * from.size) / to.size);
}
