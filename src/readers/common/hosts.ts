// Which host a line is about.
import { unique } from '../../base/lists.js';
import type { Surroundings } from '../../model/finding.js';
import { after, before } from '../lines.js';
import { faultIn } from './faults.js';

const URL_IN_TEXT = /\bhttps?:\/\/[^\s'"<>`),\]]+/;

const LINK_TO_HELP = /more (?:info|details)|\b(?:see|visit|read)\b.{0,60}https?:|\/\/docs\./i;

const HOST_PATTERNS = [
  /\bhost(?:name)?[=:] ?['"]([\w.-]+)/,
  /\b(?:ENOTFOUND|EAI_AGAIN|ETIMEDOUT|ECONNREFUSED|ECONNRESET|ENETUNREACH|EHOSTUNREACH) (::1:\d+|[\w-]+[.:][\w.:-]*\w|[a-z][\w-]*$)/,
  /\b(?:resolve host(?:name)?:?|resolve host address|resolving|resolve|lookup|Unknown ?[Hh]ost(?:Exception:)?) ['"‘]?([\w-]+\.[\w.-]*\w|[\w-]+(?=$|[:'"’]| on ))/,
  /\b(?:dial tcp|attempted address(?:es)?:|returned from|[Cc]onnect(?:ion|ing)? to(?: host| server at)?) ['"]?(\[::1\]:\d+|localhost(?::\d+)?|[\w-]+[.:][\w.:-]*\w)/,
  /\b[a-z]{2,10}:\/\/(?:[^\s/@]{1,200}@)?([\w.-]*\w(?::\d+)?)/,
  /\b(localhost(?::\d+)?|127\.0\.0\.1(?::\d+)?)/,
];

export function urlIn(text: string): string | undefined {
  return URL_IN_TEXT.exec(text)?.[0].replace(/[.:;]$/, '');
}

export function hostIn(text: string): string | undefined {
  const hosts = HOST_PATTERNS.flatMap((pattern) => pattern.exec(text)?.[1] ?? []);
  // A name tells the reader more than the address that it resolved to.
  return hosts.find((host) => /[a-z]/i.test(host)) ?? hosts[0];
}

/** The lines that may name what a failed request was for: the hit, those just before it, and its error's fields. */
function neighbours(seen: Surroundings): string[] {
  const fields = after(seen, 20, /^\S/).filter(({ body }) => /^\s+(?:host|hostname|url):/.test(body));
  const earlier = before(seen, 4).filter(({ body }) => !LINK_TO_HELP.test(body));
  return [seen.line, ...fields, ...earlier].map(({ body }) => body);
}

/** A client wraps the socket's error in its own, and often only one of the chain names the host. */
function retellings(seen: Surroundings): string[] {
  const fault = faultIn(seen.line.body);
  const chain = fault ? [...after(seen, 120), ...before(seen, 120)] : [];
  return chain.map(({ body }) => body).filter((text) => /Error|Exception/.test(text) && faultIn(text) === fault);
}

function nearest(seen: Surroundings, find: (text: string) => string | undefined): string | undefined {
  const among = (texts: readonly string[]) => unique(texts.flatMap((text) => find(text) ?? []));
  const sole = (found: readonly string[]) => (found.length === 1 ? found[0] : undefined);
  return among(neighbours(seen))[0] ?? sole(among(retellings(seen))) ?? sole(among(seen.step.script));
}

export function hostNear(seen: Surroundings): string | undefined {
  return nearest(seen, hostIn);
}

export function urlNear(seen: Surroundings): string | undefined {
  return nearest(seen, urlIn);
}
