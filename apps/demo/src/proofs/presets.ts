import type { Inputs } from "./protocol.js";

const NOTHING = "# One fact a line: English or a formula.\n";

export const PRESETS: Readonly<Record<string, Inputs>> = {
  "The Mona Lisa": {
    premises: "The Mona Lisa hangs in Paris' Louvre Museum.",
    hypothesis: "The Mona Lisa is in France.",
    knowledge: `${NOTHING}The Louvre Museum is in Paris.\nParis is in France.\nRome is in Italy.\n`,
  },
  "The charges": {
    premises: "His family has steadfastly denied the charges.",
    hypothesis: "The charges were denied by his family.",
    knowledge: NOTHING,
  },
  Bologna: {
    premises: "Bologna is the cultural capital of Italy.",
    hypothesis: "Bologna is the capital of Italy.",
    knowledge: NOTHING,
  },
  Obama: {
    premises:
      "Barack Obama was the 44th President of the United States.\nObama was born on August 4 in Honolulu, Hawaii.",
    hypothesis: "Is Barack Obama from the United States?",
    knowledge: `${NOTHING}Hawaii is in the United States.\nIf someone was born in a place, they are from it.\n`,
  },
  "A donkey": {
    premises: "Every farmer who owns a donkey feeds it.\nPedro is a farmer.\nHe owns a grey donkey.",
    hypothesis: "Pedro feeds a grey donkey.",
    knowledge: NOTHING,
  },
  "A missing fact": {
    premises: "No dog barked.",
    hypothesis: "No poodle barked loudly.",
    knowledge: NOTHING,
  },
  "A contradiction": {
    premises: "At most two tenors sang.",
    hypothesis: "Three Italian tenors sang.",
    knowledge: NOTHING,
  },
};
