// @ts-expect-error The package has no types.
import { Parser } from "saxen";

export type Attributes = Readonly<Record<string, string | undefined>>;

type Decode = (text: string) => string;
type Place = () => { readonly line: number };

/** Elements are named without their namespace prefix. */
export interface XmlHandlers {
  /** Finding the `line`, from 1, reads the document again, so it is for messages. */
  open(name: string, attributes: () => Attributes, line: () => number): void;
  close?(name: string): void;
  text?(text: string): void;
  /** Takes every fault, even a malformed attribute, which is otherwise passed over. */
  fault?(reason: string, line: number): never;
}

const LAST_CODE_POINT = 0x10ffff;

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** The parser's own decoding drops the high bits of a character such as `&#128512;`. */
function decodeWith(decode: Decode, text: string): string {
  if (!text.includes("&")) return text;
  const character = (code: number): string => (code > LAST_CODE_POINT ? "\uFFFD" : String.fromCodePoint(code));
  return decode(text.replace(/&#(\d{5,7}|x[\da-f]{5,6});/gi, (_, code) => character(Number(`0${code}`))));
}

/** Calls the handlers in document order, and throws on malformed XML. */
export function walkXml(xml: string, handlers: XmlHandlers): void {
  const parser = new Parser();
  parser.on("openTag", (name: string, read: () => Record<string, string>, decode: Decode, _: boolean, place: Place) => {
    const decoded = (): Attributes => {
      const attributes = read();
      for (const key in attributes) attributes[key] = decodeWith(decode, attributes[key]);
      return attributes;
    };
    handlers.open(localName(name), decoded, () => place().line + 1);
  });
  const { fault } = handlers;
  for (const event of fault === undefined ? [] : ["error", "warn"]) {
    parser.on(event, (error: Error, place: Place) => fault?.(error.message, place().line + 1));
  }
  parser.on("closeTag", (name: string) => handlers.close?.(localName(name)));
  parser.on("text", (text: string, decode: Decode) => handlers.text?.(decodeWith(decode, text)));
  parser.on("cdata", (text: string) => handlers.text?.(text));
  parser.parse(xml);
}

/** The attributes of each element of a name, or of only those inside `parent`. */
export function elementsOf(xml: string, wanted: string, parent?: string): Attributes[] {
  const found: Attributes[] = [];
  let isInside = parent === undefined;
  walkXml(xml, {
    open(name, attributes) {
      if (name === parent) isInside = true;
      else if (name === wanted && isInside) found.push(attributes());
    },
    close(name) {
      if (name === parent) isInside = false;
    },
  });
  return found;
}
