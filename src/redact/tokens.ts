// Tokens that give themselves away by the prefix or the shape that their issuer chose.
import { MASK, mayHoldRandomText } from './values.js';

/** The commonest ones are known whatever their body looks like, and most even in the middle of a word. */
const UNMISTAKABLE =
  /(?:gh[pousr]_[A-Za-z\d]{36}|(?<![a-z])(?:gh[pousr]_[\w.-]{36}|sk-(?:ant|proj)-[\w-]{20}|[rs]k_(?:live|test)_[A-Za-z\d]{16}|glpat-[\w-]{20})|A[KS]IA[A-Z\d]{16}\b|github_pat_\w{22}|npm_[A-Za-z\d]{36}|pypi-Ag[\w-]{20}|AIza[\w-]{35}|xox[abceoprs][-.][\w.-]{10}|AGE-SECRET-KEY-1[A-Z\d]{50})[\w.-]*/g;

/** The prefix alone says what follows. */
const PREFIXED = [
  // Source hosts, registries and CI
  /\b(?:gl(?:rt|dt|ptt|cbt|ft|ffct|imt|agent|oas|soat)-|GR1348941|ATATT3|ATCTT3|ATBB|dckr_[op]at_|rubygems_(?=[a-f\d]{48})|CLOJARS_(?=[a-z\d]{60})|AKCp|cmVmdGtu|bkua_|CCIPAT_|sq[apu]_(?=\w{40})|sgp_)[\w-]{5}[\w.=-]{15}[\w.=-]*/g,
  // Clouds and infrastructure
  /\b(?:ya29\.|GOCSPX-|ABSK|bedrock-api-key-|LTAI|do[opr]_v1_|hv[bsr]\.|HRKU-|fo1_|fm[12][ar]?_|(?:nf[pcou]|vc[piark]|sbp)_(?=[A-Za-z\d]{20})|sb_secret_|pscale_(?:tkn|oauth|pw)_|dp\.(?:pt|st|sa|ct)\.|ops_eyJ|sha256~|tskey-|ico-(?=\w{32})|pnu_|tk-us-)(?=[\w.+/-]{0,60}[A-Z\d])[\w.+/=-]{20}[\w.+/=-]*/g,
  // Models, payments, messaging and monitoring
  /\b(?:sk-(?:svcacct|admin|or)-|pplx-|[rs]k_prod_|whsec_|sq0(?:atp|csp)-|shp(?:at|ca|pa|ss)_|shippo_(?:live|test)_|duffel_(?:live|test)_|FLW(?:SEC|PUB)K|EZ[AT]K|xapp-\d-|xkeysib-|lin_api_|ntn_|figd_|fio-u-|PMAK-|rdme_|tfp_|p8e-|s-s4t2(?:ud|af)-|glc_|glsa_|eyJrIjoi|sntry[su]_|NR(?:AK|II|JS)-|dt0c01\.)(?=[\w.+/-]{0,60}[A-Z\d])[\w.+/=-]{16}[\w.+/=-]*/g,
];

/** The prefix is short, is a word or is missing, so the rest must fit too. */
const SHAPED = [
  /\b(?:(?:ABIA|ACCA|A3T[A-Z\d])[A-Z\d]{16}|(?:hf|api_org)_[A-Za-z\d]{34}|oy2[a-z\d]{43}|(?:sk-|gsk_|xai-|r8_|secret_)[A-Za-z\d]{32,100}|dapi[a-f\d]{32}|(?:pul-|key-|SK)[a-f\d]{32,40}|API-[A-Z\d]{26}|4b1d[A-Za-z\d]{38}(?<![a-f\d]{38})|EAA[AMC][\w-]{60,400}|A3-[A-Z\d]{6}-[A-Z\d-]{29,30})\b/g,
  /\b(?:SG\.[\w-]{22}\.[\w-]{43}|pat[A-Za-z\d]{14}\.[a-f\d]{64}|v1\.0-[a-f\d]{24}-[a-f\d]{146}|sl\.[\w.-]{130}|[a-f\d]{32}-us\d|\d{8,10}:AA[\w-]{33}|\w{14}\.atlasv1\.[\w=-]{60}|\w{6}_\w{29}_mmk|[\w~.]{3}\dQ~[\w~.-]{31})[\w~.=-]*/g,
];

/** Any base64 of JSON starts this way. Only a JWT goes on after a dot. */
const ENCODED_JSON = /eyJ[\w-]{8,}((?:\.[\w-]+){0,4})/g;

/** Every match of `UNMISTAKABLE` and `ENCODED_JSON` holds one of these. */
const CUE = /gh[pousr]_|sk-|k_(?:live|test)|glpat|[KS]IA|_pat_|npm_|pypi-|AIza|xox|AGE-|eyJ/;

export function maskTokens(line: string): string {
  const masked = CUE.test(line)
    ? line.replace(UNMISTAKABLE, MASK).replace(ENCODED_JSON, (match, signed: string) => (signed ? MASK : match))
    : line;
  if (!mayHoldRandomText(masked)) return masked;
  return [...PREFIXED, ...SHAPED].reduce((text, pattern) => text.replace(pattern, MASK), masked);
}
