import type { Cell } from "@denotate/core";
import type { Numbers, Texts } from "./vectors.js";

export const DAY = 86_400_000;

const ISO_DATE = /^(\d{4})(?:-(\d\d)(?:-(\d\d)(?:[T ](.+))?)?)?$/;
const ISO_TIME = /^([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?$/;

/** Milliseconds since midnight, or NaN if the text is not an ISO time. */
export function timeValue(iso: string): number {
  const [, hours, minutes, seconds = "0"] = ISO_TIME.exec(iso) ?? [];
  return (Number(hours) * 60 + Number(minutes)) * 60_000 + Math.round(Number(seconds) * 1000);
}

/** Milliseconds since 1970 at the first instant of an ISO date, whole or partial; or NaN if there is no such date. */
export function dateValue(iso: string): number {
  const [, year, month = "1", day = "1", time] = ISO_DATE.exec(iso) ?? [];
  const date = new Date(0);
  date.setUTCFullYear(Number(year), Number(month) - 1, Number(day));
  if (date.getUTCMonth() !== Number(month) - 1) return Number.NaN;
  return date.getTime() + (time === undefined ? 0 : timeValue(time));
}

function timeText(value: number): string {
  return new Date(value)
    .toISOString()
    .slice(-13, -1)
    .replace(/(:00)?\.000$/, "");
}

/** A date that was written with no year is stored in the year 0. */
function isoText(value: number): string {
  return new Date(value).toISOString().replace(/^0000/, "xxxx");
}

export function monthText(value: number): string {
  return isoText(value).slice(0, -17);
}

function dateText(value: number): string {
  const day = isoText(value).slice(0, -14);
  return value % DAY === 0 ? day : `${day}T${timeText(value)}`;
}

/** The decimal places that a number is written with, unless it has too many to be a written one. */
export function decimalsOf(value: number): number | undefined {
  for (let places = 0, scale = 1; places <= 10; places++, scale *= 10) {
    if (Math.round(value * scale) / scale === value) return places;
  }
  return undefined;
}

/** 7.000000000000001 is shown as 7, while a third keeps all its digits. */
export function withoutNoise(value: number): number {
  if (Number.isInteger(value)) return value + 0;
  const short = Number(value.toPrecision(12));
  return short === Number(value.toPrecision(15)) ? short : value;
}

function writerOf({ type, decimals }: Numbers): (value: number) => Cell {
  if (type === "truth") return (value) => value === 1;
  if (type === "number") return decimals === undefined ? withoutNoise : (value) => value + 0;
  const write = { date: dateText, month: monthText, time: timeText }[type];
  const written = new Map<number, string>();
  return (value) => {
    if (!written.has(value)) written.set(value, write(value));
    return written.get(value) as string;
  };
}

export function cellsOf(vector: Numbers | Texts): Cell[] {
  const cells = new Array<Cell>(vector.length);
  if (vector.kind === "texts") {
    const { codes, dictionary } = vector;
    for (let i = 0; i < codes.length; i++) cells[i] = codes[i] < 0 ? null : dictionary[codes[i]];
  } else {
    const { values } = vector;
    const write = writerOf(vector);
    for (let i = 0; i < values.length; i++) cells[i] = Number.isNaN(values[i]) ? null : write(values[i]);
  }
  return cells;
}
