type Fetch = typeof globalThis.fetch;

/** A `fetch` that honours `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`, in either case. The built-in one does not. */
export function proxyAwareFetch(env: NodeJS.ProcessEnv = process.env): Fetch {
  const setting = (name: string) => env[name] || env[name.toUpperCase()] || '';
  const proxies = {
    httpProxy: setting('http_proxy'),
    httpsProxy: setting('https_proxy'),
    noProxy: setting('no_proxy'),
  };
  if (!proxies.httpProxy && !proxies.httpsProxy) return fetch;

  let proxied: Promise<Fetch> | undefined;
  return async (input, init) => (await (proxied ??= fetchThrough(proxies)))(input, init);
}

async function fetchThrough(proxies: { httpProxy: string; httpsProxy: string; noProxy: string }): Promise<Fetch> {
  // It is CommonJS, so in a chunk of its own it has only a default export.
  const { default: undici } = await import('undici');
  const dispatcher = new undici.EnvHttpProxyAgent(proxies);
  // The package and Node declare the same web types separately, and the two declarations do not quite agree.
  const send = undici.fetch as unknown as (input: unknown, init: object) => Promise<Response>;
  return (input, init) => send(input, { ...init, dispatcher });
}
