export const SCHEME = 'app';

/** The window's page, and the pages that are made into PDFs. Only the first may call the main process. */
export const HOSTS = { page: 'calque', sheets: 'sheets' };

/** By protocol and host, because the origin of a custom scheme is "null". */
export function isOn(host: keyof typeof HOSTS, url: string): boolean {
  const parsed = URL.parse(url);
  return parsed?.protocol === `${SCHEME}:` && parsed.host === HOSTS[host];
}

export const urlOn = (host: keyof typeof HOSTS, path = '') => `${SCHEME}://${HOSTS[host]}/${path}`;
