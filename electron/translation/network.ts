/** How a request for a model leaves the machine: through the system's proxy, trusting the system's certificates. */
import http from 'node:http';
import tls from 'node:tls';

type Fetch = (url: string, options: RequestInit) => Promise<Response>;

let chosen: Fetch | undefined;

/** Electron gives Chromium's, which also knows the proxy in the system's settings. */
export const fetchWith = (fetch: Fetch) => void (chosen = fetch);

/** Left to itself, Node's ignores HTTPS_PROXY, and distrusts a school's filter. */
function nodeFetch(): Fetch {
  // Early releases of Node 24 have neither.
  if ('setGlobalProxyFromEnv' in http) {
    http.setGlobalProxyFromEnv();
    tls.setDefaultCACertificates([...tls.getCACertificates('default'), ...tls.getCACertificates('system')]);
  }
  return fetch;
}

export const systemFetch: Fetch = async (url, options) => (chosen ??= nodeFetch())(url, options);
