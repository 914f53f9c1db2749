// Credentials that give themselves away by their place in an address or a header.
import { MASK, isHarmless, looksGenerated, looksRandom } from './values.js';

/** A password may hold `@` or `/` unescaped. A port, a scoped package and an image's digest only look like one. */
const URL_USER = /:\/\/([^\s/"'<>]{1,2000}|[\w.-]{2,100}:(?!\d{1,5}\/)[^\s"'<>@]{0,200}[^\s"'<>@/])@(?!sha256:)/g;
/** Go's MySQL driver and Oracle's put no scheme before the user. */
const DRIVER_USER = /(\b\w{1,60}:(?=[^\s"']{1,200}@(?:tcp|unix)\()|oracle:\w{1,8}:\w{1,60}\/)[^\s"']{1,200}(?=@)/g;
const BARE_USER = /(?<=\w:)[^\s"'<>:/@]{8,200}(?=@(?!sha256:)[a-z][\w-]{0,60}[.:]\w)/g;
const SIGNED_URL = /([?&](?:sig|signature|x-amz-signature|x-amz-credential|x-goog-signature|key)=)[^\s&"'<>]{8,}/gi;
const WEBHOOK =
  /(hooks\.slack\.com\/(?:services|workflows|triggers)\/|discord(?:app)?\.com\/api\/webhooks\/|webhook\.office\.com\/webhookb2\/|api\.telegram\.org\/bot)[\w/@:-]+/g;
/** The header as HTTP, JSON, Go, Ruby, Python or Java prints it, and any scheme. Then its parameters, or one word. */
const AUTHORIZATION =
  /(?<start>authorization[\\"'\] ]{0,4}(?:=>|[:=]|(?<=["']authorization\\?["']),)[\\"'[ ]{0,8}(?:\]string\{\\?"|b')?(?<scheme>[a-z][\w-]{1,30} (?=[\w+/]))?|bearer["',]{0,2} ["']?)(?<value>(?:\w{1,30}=(?:\\?"[^"]{1,500}"|[^\s"',=]{1,500})(?:, ?)?){1,12}(?![^\s"'\\\]}])|[\w.~+/=%:|!$@#-]{6,})/gi;
const COOKIES = /(cookie\\?["']?(?:: ?|\s?=>\s?)[\\"'[]{0,3})[\w.-]{1,100}=[^"']+/gi;
/** A mask that the runner did not act on. */
const MASK_COMMAND = /(?<=::add-mask::)\S{8,}/g;

/** Every match of the patterns above holds one of these. */
const CUE = /@|[?&][\w-]{3,16}=|hook|telegram|authorization|bearer|cookie|add-mask/i;

export function maskCredentials(line: string): string {
  if (!CUE.test(line)) return line;
  return line
    .replace(WEBHOOK, `$1${MASK}`)
    .replace(URL_USER, (match, user: string) => (isPublicUser(user) ? match : `://${MASK}@`))
    .replace(DRIVER_USER, `$1${MASK}`)
    .replace(BARE_USER, (password) => (looksGenerated(password) ? MASK : password))
    .replace(SIGNED_URL, `$1${MASK}`)
    .replace(COOKIES, `$1${MASK}`)
    .replace(AUTHORIZATION, (match, start: string, scheme: string | undefined, value: string) =>
      isCredential(value, scheme) ? start + MASK : match,
    )
    .replace(MASK_COMMAND, (value) => (isHarmless(value) ? value : MASK));
}

/** `git@`, or a name whose password is not spelled out. A long name is a token. */
function isPublicUser(user: string): boolean {
  const [name = '', ...password] = user.split(':');
  const isReference = /^(?:\*\*\*|\$\{\w+\}|\$[A-Z_][A-Z\d_]*|\$[a-z_]+)$/.test(password.join(':'));
  return name.length < 20 && (password.length === 0 || isReference);
}

/** A sentence may follow the header's name. A server's challenge follows `Bearer`, and holds no secret. */
function isCredential(value: string, scheme = ''): boolean {
  if (isHarmless(value) || (scheme === '' && /^(?:realm|error)=/.test(value))) return false;
  // Short base64 may hold no digit, but its capitals fall where no word's do.
  return /^(?:bearer|basic|token) $/i.test(scheme) || looksRandom(value) || /[a-z][A-Z]{2}|=/.test(value);
}
