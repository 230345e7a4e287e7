import type { Cell } from "@denotate/core";
import { withoutNoise } from "@denotate/worlds/internal";
import type { Scalar } from "../compile/values.js";
import type { Raw } from "../drivers/driver.js";

const INSTANT = /^(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(\.\d+)? ?(Z|UTC|[-+]\d\d(?::\d\d)?)?$/;

/** "14:30", "14:30:05" or "14:30:05.250", with finer digits if it has any. */
function clockText(seconds: string, fraction = ""): string {
  const digits = fraction.replace(/\.?0*$/, "");
  return digits === "" ? seconds.replace(/:00$/, "") : seconds + digits.padEnd(4, "0");
}

/** ISO text, as short as it can be. An instant with a time zone is given in UTC, and ends in "Z". */
function dateCell(text: string): string {
  const [, day, seconds, fraction, zone] = INSTANT.exec(text) ?? [];
  if (day === undefined) return text;
  if (zone === undefined) return `${day}T${clockText(seconds, fraction)}`.replace(/T00:00$/, "");
  const offset = /^[-+]/.test(zone) ? zone.padEnd(6, ":00") : "Z";
  const utc = new Date(`${day}T${seconds}${offset}`).toISOString();
  return `${utc.slice(0, 11)}${clockText(utc.slice(11, 19), fraction)}Z`;
}

/** A number if a double holds it exactly as written, and otherwise its digits as text. */
function exactCell(digits: string): Cell {
  const plain = digits.includes(".") ? digits.replace(/\.?0*$/, "") : digits;
  const number = Number(plain);
  if (!Number.isFinite(number)) return null;
  const isShort = plain.replace(/^-?[0.]*/, "").replace(".", "").length <= 15;
  return isShort || (Number.isSafeInteger(number) && String(number) === plain) ? number + 0 : plain;
}

function floatCell(value: number, places: number | undefined): Cell {
  if (!Number.isFinite(value)) return null;
  const rounded = places === undefined ? value : Number(value.toFixed(places));
  // The places may be only a guess from a sample, so only noise is rounded away.
  const isNoise = Math.abs(rounded - value) <= 1e-11 * Math.max(Math.abs(value), 1);
  if (places === undefined || !isNoise) return withoutNoise(value);
  return (Number.isInteger(rounded) ? rounded : Number(rounded.toPrecision(15))) + 0;
}

export function cellReader({
  type,
  number,
  places,
  monthly,
}: Pick<Scalar, "type" | "number" | "places" | "monthly">): (raw: Raw) => Cell {
  const read = (raw: NonNullable<Raw>): Cell => {
    switch (type) {
      case "text":
        return String(raw);
      case "truth":
        return typeof raw === "string" ? raw === "t" : Boolean(raw);
      case "date":
        return monthly ? String(raw).slice(0, 7) : dateCell(String(raw));
      case "time":
        return clockText(String(raw).slice(0, 8), String(raw).slice(8));
      default:
        if (typeof raw === "bigint" || (typeof raw === "string" && number !== "float")) return exactCell(String(raw));
        return floatCell(Number(raw), places);
    }
  };
  return (raw) => (raw === null ? null : read(raw));
}
