import type { Input } from './input.ts';
import type { AnyNetwork } from './network.ts';
import type { Scores } from './reading.ts';

/** The network, reading each sentence only once however often it is asked. It forgets nothing, so it is for one job. */
export function rereading(network: AnyNetwork, read: (readonly [Input, Scores])[] = []): AnyNetwork {
  const known = new Map(read.map(([input, scores]) => [JSON.stringify(input), scores]));
  return {
    ...network,
    async run(inputs) {
      const keys = inputs.map((input) => JSON.stringify(input));
      const unread = [...new Map(keys.map((key, index) => [key, inputs[index]]))].filter(([key]) => !known.has(key));
      (await network.run(unread.map(([, input]) => input))).forEach((scores, at) => known.set(unread[at][0], scores));
      return keys.map((key) => known.get(key) as Scores);
    },
  };
}
