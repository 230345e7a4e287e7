import { DenotateError } from "@denotate/logic";
import { elementsOf } from "@denotate/worlds/internal";
import { strFromU8, unzipSync } from "fflate";
import { type LoadedTable, Sheet } from "../layout/sheet.js";
import { checkLimit } from "../limits.js";
import type { ParseOptions } from "../options.js";
import { builtInFormat, type NumberFormat, numberFormat } from "./number-formats.js";
import { readStrings, readWorksheet, type Workbook, type Worksheet } from "./worksheet.js";

/** Unzips a workbook's XML, and gives a reader of its parts by their paths. */
function openParts(data: Uint8Array, source: string): (path: string) => string {
  let bytes = 0;
  const parts = unzipSync(data, {
    filter: ({ name, originalSize }) => {
      if (!/\.xml(?:\.rels)?$/.test(name)) return false;
      bytes += originalSize;
      checkLimit("documentBytes", bytes, source);
      return true;
    },
  });
  return (path) => {
    if (!Object.hasOwn(parts, path)) throw new Error(`it has no part ${path}`);
    return strFromU8(parts[path]);
  };
}

function readFormats(styles: string, dayZero: number): NumberFormat[] {
  const codes = new Map(elementsOf(styles, "numFmt", "numFmts").map((format) => [format.numFmtId, format.formatCode]));
  return elementsOf(styles, "xf", "cellXfs").map(({ numFmtId: id }) =>
    numberFormat((codes.get(id) ?? builtInFormat(Number(id))).slice(0, 255), dayZero),
  );
}

function isTrue(flag: string | undefined): boolean {
  return flag === "1" || flag === "true";
}

/** Each sheet with its title, read only when its turn comes. */
export function* readSheets(data: Uint8Array, source: string): Generator<[string, Worksheet]> {
  try {
    const part = openParts(data, source);
    const workbook = part("xl/workbook.xml");
    const links = elementsOf(part("xl/_rels/workbook.xml.rels"), "Relationship");
    const follow = (target = ""): string => part(target.startsWith("/") ? target.slice(1) : `xl/${target}`);
    const shared = (type: string): string => {
      const link = links.find(({ Type }) => Type?.endsWith(`/${type}`));
      return link === undefined ? "<none/>" : follow(link.Target);
    };
    const is1904 = isTrue(elementsOf(workbook, "workbookPr")[0]?.date1904);
    const book: Workbook = {
      source,
      strings: readStrings(shared("sharedStrings")),
      formats: readFormats(shared("styles"), is1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30)),
      awaitsCalculation: isTrue(elementsOf(workbook, "calcPr")[0]?.fullCalcOnLoad),
      cells: 0,
    };
    const read = new Set<string | undefined>();
    for (const sheet of elementsOf(workbook, "sheet")) {
      const id = Object.entries(sheet).find(([key]) => key.endsWith(":id"))?.[1];
      const link = links.find(({ Id }) => Id === id);
      if (!link?.Type?.endsWith("/worksheet") || read.has(link.Target)) continue;
      read.add(link.Target);
      yield [sheet.name ?? "Sheet", readWorksheet(follow(link.Target), book)];
    }
  } catch (cause) {
    if (cause instanceof DenotateError) throw cause;
    const reason = (cause as Error).message;
    throw new DenotateError("input", `${source} is not a readable xlsx workbook: ${reason}.`, { cause });
  }
}

/** One table for each sheet that has cells. */
export function readXlsx(data: Uint8Array, name: string, options: ParseOptions): LoadedTable[] {
  const tables: LoadedTable[] = [];
  for (const [title, { rows, faults }] of readSheets(data, options.name)) {
    const sheet = new Sheet(`${options.name} (${title})`, "row");
    const length = rows.reduce((most, cells) => Math.max(most, cells?.length ?? 0), 0);
    for (let row = 0; row < rows.length; row++) {
      const cells = rows[row];
      sheet.add(cells === undefined ? [] : Array.from({ length }, (_, column) => cells[column] ?? null), row + 1);
    }
    const table = sheet.finish(title, { ...options, suggestsPoint: false }, faults);
    if (table !== undefined) tables.push(table);
  }
  const isUnnamed =
    tables.length === 1 && /^(?:sheet|tabelle|feuil|hoja|foglio|planilha|blad) ?\d*$/i.test(tables[0].name);
  return isUnnamed ? [{ ...tables[0], name }] : tables;
}
