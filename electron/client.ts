import type { Input, OperationName, Output, Transport } from './api.ts';
import { valueOf } from './result.ts';

/** Calls an operation, with the types that api.ts gives it. A failure is thrown. */
export type Send = <Name extends OperationName>(name: Name, input: Input<Name>) => Promise<Output<Name>>;

export const clientOf =
  (transport: Transport): Send =>
  async (name, input) =>
    valueOf(await transport(name, input)) as Output<typeof name>;
