import type { Input } from '../../electron/engine/reader/input.ts';
import type { AnyNetwork, Network } from '../../electron/engine/reader/network.ts';
import type { Scores } from '../../electron/engine/reader/reading.ts';

/** The network, reading each sentence only once however often it is asked. */
export function rereadable(network: Network): AnyNetwork {
  const known = new Map<string, Scores>();
  return {
    ...network,
    async run(inputs: Input[]) {
      const keys = inputs.map((input) => JSON.stringify(input));
      const unread = [...keys.keys()].filter((index) => !known.has(keys[index]));
      (await network.run(unread.map((index) => inputs[index]))).forEach((scores, at) =>
        known.set(keys[unread[at]], scores),
      );
      return keys.map((key) => known.get(key) as Scores);
    },
  };
}
