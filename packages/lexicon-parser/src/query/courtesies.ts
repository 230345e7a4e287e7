import type { Span } from "@denotate/core";

const GREETING =
  "hi|hello|hey|hiya|(?:hi|hello|hey) there|good (?:morning|afternoon|evening)|ok|okay|so|right|alright|well|um+|hmm+|also|and|now|sorry|thanks|btw|by the way|out of (?:interest|curiosity)|(?:just )?curious|(?:a |one )?(?:quick|last|more|another) (?:question|one|thing)";
/** "OK" and "Hello" may be cells, so a greeting needs a mark or the start of a question after it. */
const AFTER_GREETING =
  "\\s*[,:;!.–—-]+\\s|\\s+(?=(?:so|how|what|which|who|when|can|could|do|does|did|is|are|show|list|give|tell|please|i)\\b)";
const REQUEST =
  "(?:(?:can|could|would) you |please |pls |plz )*(?:tell me|remind me|let me know|find out|help me (?:find|figure|work) out)|do you know|any idea|i(?: was| am|['’]m) (?:just )?(?:wondering|curious|trying to (?:find|figure|work) out)|i wonder|i(?: want| need| would like|['’]d like) to know";
const OPENING = new RegExp(`^\\s*(?:(?:${GREETING})(?:${AFTER_GREETING})\\s*|(?:${REQUEST})[,:]?\\s+)+(?=\\S)`, "i");
const CLOSING =
  /(?<=[\w?.!,]\s)(?:(?:many )?thanks(?: a lot| so much| in advance)?|thank you(?: very much)?|thx|pls|plz|if you can|if possible|(?<=[?.!,]\s)cheers)[\s.!?]*$/i;

/**
 * A question without the greetings, requests and thanks around it, and where those stood.
 * They become spaces, so every other word keeps its place.
 */
export function withoutCourtesies(text: string): { question: string; courtesies: Span[] } {
  const courtesies: Span[] = [];
  const blank = (words: string, start: number): string => {
    courtesies.push({ start, end: start + words.trimEnd().length });
    return " ".repeat(words.length);
  };
  return { question: text.replace(OPENING, blank).replace(CLOSING, blank), courtesies };
}
