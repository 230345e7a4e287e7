import { deserialize, serialize } from "node:v8";
import { expect } from "vitest";

/** Trains once unbroken, and once dying just after every checkpoint. Both must give the same. It gives the deaths. */
export async function expectToResume(train) {
  const death = new Error("killed");
  let bytes: Buffer | undefined;
  const checkpoints = {
    name: "memory",
    read: async () => bytes && deserialize(Buffer.from(bytes)),
    async write(checkpoint) {
      bytes = serialize(checkpoint);
      throw death;
    },
  };
  const whole = await train({});
  for (let deaths = 0; deaths < 500; deaths++) {
    try {
      expect(await train({ checkpoints, checkpointMs: 0 })).toEqual(whole);
      return deaths;
    } catch (error) {
      if (error !== death) throw error;
    }
  }
  throw new Error("The run gets no further.");
}
