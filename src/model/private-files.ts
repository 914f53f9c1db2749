import { baseName } from './paths.js';

const FOLDER = /(?:^|\/)\.?(?:ssh|aws|azure|gnupg|kube|secrets?|credentials?)\//i;
const ENVIRONMENT = /(?:^|[/.])env(?:rc)?$|(?:^|\/)\.env[._-]|\.env\.|(?:^|\/)\.dev\.vars/i;
const EXTENSION =
  /\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|gpg|pgp|asc|ovpn|tfvars|tfstate|mobileprovision|publishsettings)(?:\.(?:json|bak|backup|enc|txt))?$/i;
const TOOL_LOGIN =
  /(?:^|\/)(?:[._]netrc|\.(?:npmrc|yarnrc(?:\.yml)?|pypirc|pgpass|htpasswd|dockercfg|s3cfg|my\.cnf|vault-token|docker\/config\.json)|id_(?:rsa|dsa|ecdsa|ed25519)[^/]{0,40}|auth\.json|settings\.xml|nuget\.config|(?:gradle|local|key|keystore|signing)\.properties|wp-config\.php)$/i;
const TELLING_NAME = /secret|credential|passw(?:or)?d|kubeconfig|service[_-]?account|(?:private|api)[_-]?key|token/i;
/** `tokenizer.py` handles tokens, while `token.json` holds one. */
const PROGRAM = /\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kt|scala|cs|php|swift|dart|exs?|c|cc|cpp|h|hpp)$/i;
const SECRETS_MODULE = /^(?:secrets?|credentials?)\.\w+$/i;

/** Whether a file is of a kind that holds secrets. Redaction knows only some secrets, so none of such a file is sent. */
export function isPrivateFile(path: string): boolean {
  const name = baseName(path);
  return (
    [FOLDER, ENVIRONMENT, EXTENSION, TOOL_LOGIN].some((pattern) => pattern.test(path)) ||
    SECRETS_MODULE.test(name) ||
    (TELLING_NAME.test(name) && !PROGRAM.test(name))
  );
}
