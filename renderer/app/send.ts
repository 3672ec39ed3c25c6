import type { Transport } from '../../electron/api.ts';
import type { Bridge } from '../../electron/bridge.ts';
import { clientOf } from '../../electron/client.ts';
import { strings } from '../../electron/engine/wording/strings.ts';
import type { Result } from '../../electron/result.ts';

/** There in Electron, absent in a browser. */
export const bridge = (globalThis as { calque?: Bridge }).calque;

/** Characters. A browser lets requests outlive their page only up to 64 KB in all. */
const LONGEST_LAST_REQUEST = 20_000;

const overHttp: Transport = (name, input) => {
  const body = JSON.stringify(input);
  const keepalive = document.hidden && body.length < LONGEST_LAST_REQUEST;
  return fetch(`api/${name}`, { method: 'POST', body, keepalive }).then(
    (response) => response.json() as Promise<Result<unknown>>,
    () => ({ ok: false, code: 'fault', message: strings.refusals.unreachable }),
  );
};

// Through JSON on the bridge too: it cannot carry Svelte's proxies, and so both hosts get the same input.
export const send = clientOf(
  bridge ? (name, input) => bridge.perform(name, JSON.parse(JSON.stringify(input))) : overHttp,
);
