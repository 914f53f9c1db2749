// Which host a line is about, and what kind of host that is.
import { unique } from '../../base/lists.js';
import { after, before } from '../lines.js';
import type { Hit } from '../reader.js';

const URL_IN_TEXT = /\bhttps?:\/\/[^\s'"<>`),\]]+/;

const HOST_PATTERNS = [
  /\bhost(?:name)?[=:] ?['"]([\w.-]+)/,
  /\b(?:ENOTFOUND|EAI_AGAIN|ETIMEDOUT|ECONNREFUSED|ECONNRESET|ENETUNREACH|EHOSTUNREACH) (::1:\d+|[\w-]+[.:][\w.:-]*\w|[a-z][\w-]*$)/,
  /\b(?:resolve host(?:name)?:?|resolve host address|resolving|resolve|lookup|UnknownHostException:) ['"‘]?([\w-]+\.[\w.-]*\w|[\w-]+(?=$|[:'"’]| on ))/,
  /\b(?:dial tcp|[Cc]onnect(?:ion|ing)? to(?: host)?) ['"]?(\[::1\]:\d+|localhost(?::\d+)?|[\w-]+[.:][\w.:-]*\w)/,
  /\b[a-z]{2,10}:\/\/(?:[^\s/@]{1,200}@)?([\w.-]*\w(?::\d+)?)/,
  /\b(localhost(?::\d+)?|127\.0\.0\.1(?::\d+)?)/,
];

/** Hosts that exist and are meant to answer anyone, so that failing to reach one is an outage. */
const PUBLIC_SERVICE =
  /(?:^|\.)(?:(?:github|githubusercontent|googleapis|google|amazonaws|microsoft|ubuntu|yarnpkg|npmjs|docker|hashicorp|gitlab|anaconda|openai|anthropic|cloudflare|jsdelivr|unpkg)\.com|(?:npmjs|pypi|pythonhosted|nodejs|golang|apache|maven|gradle|rubygems|nuget|debian|alpinelinux|packagist|rust-lang|python|gnu|anaconda|sonatype|chocolatey|cocoapods|pytorch|eclipse|freedesktop|kernel|r-project|haskell|ctan)\.org|(?:docker|ghcr|gcr|quay|crates|k8s|codecov|terraform|cypress|snapcraft)\.io|(?:playwright|go|pub)\.dev|(?:astral|bun|brew)\.sh|ecr\.aws|(?:windows|github|launchpad|launchpadcontent|sourceforge|jsdelivr)\.net|sigstore\.dev|hex\.pm|huggingface\.co)(?::\d+)?$/;

/** A private address, a port that no public service uses, a deployment stage, or a host's name for a customer's server. */
const OWN_SERVER =
  /^(?:10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.\d|:(?!443$|80$)\d+$|^(?:api[.-])?(?:staging|dev|preview|qa|uat)[.-]|\.(?:internal|local|corp|(?:vercel|netlify|railway|run)\.app|(?:herokuapp|onrender)\.com|(?:fly|workers|pages)\.dev|azurewebsites\.net|supabase\.co)\b|\.(?:rds|eks|elb|compute|execute-api|database|undefined)\./;

function urlIn(text: string): string | undefined {
  return URL_IN_TEXT.exec(text)?.[0].replace(/[.:;]$/, '');
}

export function hostIn(text: string): string | undefined {
  const hosts = HOST_PATTERNS.flatMap((pattern) => pattern.exec(text)?.[1] ?? []);
  // A name tells the reader more than the address that it resolved to.
  return hosts.find((host) => /[a-z]/i.test(host)) ?? hosts[0];
}

/** The lines that may name what a failed request was for: the hit, those just before it, and its error's fields. */
function surroundings(hit: Hit): string[] {
  const fields = after(hit, 20, /^\S/).filter(({ body }) => /^\s+(?:host|hostname|url):/.test(body));
  return [hit.line, ...fields, ...before(hit, 4)].map(({ body }) => body);
}

function nearest(hit: Hit, find: (text: string) => string | undefined): string | undefined {
  const [near] = surroundings(hit).flatMap((text) => find(text) ?? []);
  if (near) return near;
  const scripted = unique(hit.step.script.flatMap((text) => find(text) ?? []));
  return scripted.length === 1 ? scripted[0] : undefined;
}

export function hostNear(hit: Hit): string | undefined {
  return nearest(hit, hostIn);
}

export function urlNear(hit: Hit): string | undefined {
  return nearest(hit, urlIn);
}

/** The runner itself, or a container beside it: a name with no dot, or an address of Docker's networks. */
export function isLocal(host: string): boolean {
  return !host.includes('.') || /^(?:127\.|0\.0\.0\.0|172\.1[78]\.|host\.docker\.internal)|\.localhost\b/.test(host);
}

export function isPublicService(host: string): boolean {
  return PUBLIC_SERVICE.test(host) && !isOwnServer(host);
}

/** A machine or deployment that the project runs itself: when it fails or does not answer, the fault is not passing. */
export function isOwnServer(host: string): boolean {
  return OWN_SERVER.test(host);
}
