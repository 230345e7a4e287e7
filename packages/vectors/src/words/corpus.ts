/** Text in pieces of any size. It is called once for each pass, and never held whole. */
export type Corpus = () => AsyncIterable<string> | Iterable<string>;

const PIECE = 1 << 17;
const MARKUP = /<\/?[a-z][^<>\n]{0,500}>/gi;
/** A word, or the end of a line. A longer run of letters is no word, and is cut up. */
const TOKEN = /[\p{L}\p{M}]{1,40}|\n/gu;

/** The corpus in passages of bounded size, without tags, cut at the end of a line or failing that of a word. */
export async function* passagesOf(corpus: Corpus): AsyncGenerator<string> {
  let rest = "";
  for await (const piece of corpus()) {
    rest += piece.replace(/\r\n?/g, "\n");
    while (rest.length > PIECE) {
      const head = rest.slice(0, PIECE);
      const cut = head.lastIndexOf("\n") + 1 || head.lastIndexOf(" ") + 1 || PIECE;
      yield head.slice(0, cut).replace(MARKUP, " ");
      rest = rest.slice(cut);
    }
  }
  yield `${rest.replace(MARKUP, " ")}\n`;
}

export function tokensOf(text: string): string[] {
  return text.toLowerCase().normalize().match(TOKEN) ?? [];
}
