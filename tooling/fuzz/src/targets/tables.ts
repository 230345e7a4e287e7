import { fromFiles, lexiconParser } from "denotate";
import { workbook } from "../fixtures.js";
import type { Target } from "../target.js";
import { example, joined, nested } from "../texts.js";

function table(name: string, rest: Omit<Target, "open">, encode = (text: string): string | Uint8Array => text): Target {
  const open: Target["open"] = () => async (text) => {
    const asker = await fromFiles({ name, data: encode(text) }, { as: "tables", parsers: [lexiconParser()] });
    return asker.ask("total profit by city");
  };
  return {
    placed: /is empty|no (?:rows|table)|not (?:text|a table)|olumn "|not a readable xlsx/,
    quick: 150,
    ...rest,
    open,
  };
}

const SHEET = `<x><numFmts><numFmt numFmtId="164" formatCode="[$€-2] #,##0.00;[Red]\\-0"/></numFmts>
<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs>
<si><t>city</t></si><si><r><t>pro_x0066_it</t></r></si>
<sheetData><row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="s"><v>1</v></c></row>
<row r="2"><c r="A2" t="inlineStr"><is><t>Pune &amp; Goa</t></is></c><c r="B2" s="2"><f>1+1</f><v>2.5</v></c><c s="1"><v>45000</v></c></row>
<row r="3"><c r="A3" t="b"><v>1</v></c><c r="B3" t="e"><v>#N/A</v></c><c t="d"><v>2024-01-02</v></c></row></sheetData>
<mergeCells><mergeCell ref="A2:A3"/></mergeCells></x>`;

export const TABLES: Record<string, Target> = {
  csv: table("t.csv", {
    samples: [
      example("sales.csv").split("\n", 8).join("\n"),
      'Sales, first quarter\ncity;opened;profit;at\n"Pu""ne\n";21.06.2007;1.234,50 €;2:03:59\nGoa;13.04.2011;(20,00 €);n/a\nTotal;;1.214,50 €;',
    ],
    extremes: (n) => [
      `${joined(n, () => "a", ",")}\n${joined(n, String, ",")}`,
      `city,profit\n${joined(n, () => "Total,1", "\n")}`,
      `${joined(n, () => "profit")},city\n1,${"a ".repeat(n)}`,
    ],
  }),
  "table-json": table("t.json", {
    samples: [
      '{"meta":{"n":2},"data":[{"city":"Pune","profit":12345678901234567890,"at":{"day":"2024-01-02"},"tags":["a"]},{"city":null,"profit":1.5}]}',
      '{"city":"Pune","profit":NaN}\n{"city":"Goa","profit":2}\n',
      '[["city","profit"],\n["Pune",1]]',
    ],
    extremes: (n) => [
      nested(n, "[", "1", "]"),
      `[${nested(n, '{"a":', "1", "}")}]`,
      `[{"a":${nested(n, "[", "1", "]")}}]`,
      `[${joined(n, (i) => `{"k${i}":1}`, ",")}]`,
    ],
  }),
  xlsx: table(
    "t.xlsx",
    {
      samples: [SHEET],
      extremes: (n) => [
        SHEET.replace('"B3"', `"XFD${n}"`),
        SHEET.replace('r="3"', `r="${n * n}"`),
        SHEET.replace("A2:A3", `A1:ALL${n * 20}`),
        SHEET.replace('<mergeCell ref="A2:A3"/>', '<mergeCell ref="A1:Z999"/>'.repeat(n)),
      ],
    },
    workbook,
  ),
};
