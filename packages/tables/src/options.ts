/** How to read a file. Each option is needed only when the file itself leaves the matter open. */
export interface ReadOptions {
  /** Whether 03/04/2021 is 3 April ("dmy") or March 4 ("mdy"). */
  readonly dateOrder?: "dmy" | "mdy";
  /** The decimal mark, for numbers such as 1.234 and 1,234. */
  readonly decimal?: "." | ",";
  /** The text's encoding, as a `TextDecoder` label such as "windows-1252" or "utf-16le". The default is UTF-8. */
  readonly encoding?: string;
}

export interface ParseOptions extends ReadOptions {
  /** The file's name. Its extension gives the format, and the rest names the table. */
  readonly name: string;
}
