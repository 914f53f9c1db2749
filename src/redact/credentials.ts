// Credentials that give themselves away by their shape, or by their place in a URL, a header or a command.
import { MASK, isHarmless, looksRandom } from './values.js';

/** A prefix that the issuer chose, then a body of no fixed length. */
const GITHUB_TOKEN = /(?:gh[pousr]_[A-Za-z\d]{36}|(?<![a-z])gh[pousr]_[\w.-]{36}|github_pat_\w{22})[\w.-]*/g;
const REGISTRY_TOKEN =
  /(?:npm_[A-Za-z\d]{36}|pypi-Ag[\w-]{20}|rubygems_[a-f\d]{48}|dckr_[op]at_[\w-]{20}|gl(?:pat|rt|dt)-[\w-]{20})[\w.-]*/g;
const SERVICE_TOKEN =
  /(?:(?<![a-z])(?:sk-(?:ant|proj)-[\w-]{20}|[rs]k_(?:live|test)_[A-Za-z\d]{16}|hv[bs]\.[\w-]{24})|xox[abeoprs]-[\w-]{10}|AIza[\w-]{35}|ya29\.[\w-]{20}|GOCSPX-[\w-]{20}|do[opr]_v1_[a-f\d]{64}|AGE-SECRET-KEY-1[A-Z\d]{50}|SG\.[\w-]{22}\.[\w-]{43})[\w.-]*/g;
/** AWS, Hugging Face, NuGet and OpenAI. Their prefixes are short, so the length must be exact. */
const FIXED_LENGTH_KEY = /\b(?:A[KS]IA[A-Z\d]{16}|hf_[A-Za-z]{34}|oy2[a-z\d]{43}|sk-[A-Za-z\d]{48})\b/g;
/** Any base64 of JSON starts this way. Only a JWT goes on after a dot. */
const ENCODED_JSON = /eyJ[\w-]{8,}((?:\.[\w-]+){0,4})/g;

/** A password may hold `@` or `/` unescaped. A port, a scoped package and an image's digest only look like one. */
const URL_USER = /:\/\/([^\s/"'<>]{1,2000}|[\w.-]{2,100}:(?!\d{1,5}\/)[^\s"'<>@]{0,200}[^\s"'<>@/])@(?!sha256:)/g;
const SIGNED_URL = /([?&](?:sig|signature|x-amz-signature|x-amz-credential|x-goog-signature|key)=)[^\s&"'<>]{8,}/gi;
const WEBHOOK = /(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/)[\w/-]+/g;
const AUTHORIZATION =
  /(authorization\\?["']?[:=] ?\\?["']?(?:(?:bearer|basic|token|apikey) )?|bearer )([\w.~+/=%:-]{8,})/gi;
const COOKIES = /(cookie["']?: ["']?)[\w.-]{1,100}=[^"']+/gi;
/** `curl -u name:password`, `docker login -p password` and their like, and a mask that the runner did not act on. */
const LOGIN_OPTION =
  /(curl (?:\S{1,200} ){0,12}?(?:-u|--user) ["']?[^\s:]{1,100}:|(?:login|sshpass) (?:\S{1,200} ){0,6}?-p ["']?|mysql\w{0,5} (?:\S{1,200} ){0,8}?-p["']?|nuget push (?:\S{1,200} ){0,6}?-k ["']?|-pass(?:in|out)? pass:|::add-mask::(?=\S{8}))([^\s"']+)/g;

/** Every match of the patterns above holds one of these. Nearly no line does. */
const CUE =
  /gh[pousr]_|github_pat_|npm_|pypi-|rubygems_|dckr_|gl(?:pat|rt|dt)-|sk-|[rs]k_|hv[bs]\.|xox|AIza|ya29|GOCSPX|_v1_|SG\.|A[KS]IA|hf_|oy2|eyJ|:\/\/|[?&][\w-]{3,16}=|hooks|authorization|bearer |cookie|curl |login |sshpass|mysql|nuget push|pass:|add-mask|AGE-/i;

export function maskCredentials(line: string): string {
  if (!CUE.test(line)) return line;
  return line
    .replace(GITHUB_TOKEN, MASK)
    .replace(REGISTRY_TOKEN, MASK)
    .replace(SERVICE_TOKEN, MASK)
    .replace(FIXED_LENGTH_KEY, MASK)
    .replace(ENCODED_JSON, (match, signed: string) => (signed ? MASK : match))
    .replace(URL_USER, (match, user: string) => (isPublicUser(user) ? match : `://${MASK}@`))
    .replace(SIGNED_URL, `$1${MASK}`)
    .replace(WEBHOOK, `$1${MASK}`)
    .replace(COOKIES, `$1${MASK}`)
    .replace(AUTHORIZATION, (match, start: string, value: string) => (isEncoded(value) ? start + MASK : match))
    .replace(LOGIN_OPTION, (match, start: string, value: string) => (isHarmless(value) ? match : start + MASK));
}

/** `git@`, or a name whose password is not spelled out. A long name is a token. */
function isPublicUser(user: string): boolean {
  const [name = '', ...password] = user.split(':');
  return name.length < 20 && (password.length === 0 || /^(?:\*\*\*|\$\{?\w+\}?)$/.test(password.join(':')));
}

/** Short base64 may hold no digit, but its capitals fall where no word's do. */
function isEncoded(value: string): boolean {
  return looksRandom(value) || /[a-z][A-Z]{2}|=$/.test(value);
}
