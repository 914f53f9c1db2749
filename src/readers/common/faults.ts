// How clients word a failed connection, and an HTTP status.
import type { Fault } from '../../model/facts/remote.js';

/** Each fault in the wording of libc, Node, Python, Java, Go, Rust, .NET and curl. */
export const WORDINGS = {
  dns: [
    'ENOTFOUND',
    'EAI_AGAIN',
    'Could not resolve host',
    "Couldn't resolve host",
    // apt's, which bundlers also say of an import, but not after two spaces.
    "  Could not resolve '",
    'unable to resolve host address',
    'Temporary failure in name resolution',
    'Temporary failure resolving',
    'Name or service not known',
    'nodename nor servname provided',
    'No address associated with hostname',
    'getaddrinfo failed',
    'UnknownHostException',
    'Unknown host ',
    'no such host',
    'net::ERR_NAME_NOT_RESOLVED',
    'No such host is known',
    'server misbehaving',
    'failed to lookup address information',
    'remote name could not be resolved',
  ],
  timeout: [
    'ETIMEDOUT',
    'ESOCKETTIMEDOUT',
    'Connection timed out',
    'connection timed out',
    'onnect timed out',
    'Operation timed out',
    'operation timed out',
    'Read timed out',
    'network timeout at: ',
    'Headers Timeout Error',
    'Body Timeout Error',
    'Net::ReadTimeout',
    'HttpConnectTimeoutException',
    'i/o timeout',
    'TLS handshake timeout',
    'Client.Timeout exceeded',
    'ConnectTimeoutError',
    'Connect Timeout Error',
    'Timeout was reached',
    'Request timeout: ',
    'Net::OpenTimeout',
    'connected party did not properly respond',
    'configured HttpClient.Timeout',
    'Timeout (control socket)',
    'timeout on endpoint URL',
    '<urlopen error timed out>',
    'net::ERR_CONNECTION_TIMED_OUT',
    'net::ERR_TIMED_OUT',
    '": context deadline exceeded',
    'Connection timeout to host',
    'Timeout when trying to open data connection',
  ],
  certificate: [
    'CERTIFICATE_VERIFY_FAILED',
    'certificate verify failed',
    'certificate verification failed',
    'SSL certificate problem',
    'certificate has expired',
    'unable to get local issuer certificate',
    'unable to verify the first certificate',
    'self signed certificate in',
    'self-signed certificate in',
    'Error: self-signed certificate',
    'x509: certificate',
    'PKIX path building failed',
    'ERR_TLS_CERT_ALTNAME_INVALID',
    'no alternative certificate subject name',
  ],
  handshake: [
    'alert handshake failure',
    'alert protocol version',
    'Received fatal alert: ',
    'wrong version number',
    'SSL handshake failed',
    'SSL connect error',
    'peer not authenticated',
    'Could not create SSL/TLS secure channel',
    'Unable to establish SSL connection',
  ],
  refused: [
    'ECONNREFUSED',
    'Connection refused',
    'connection refused',
    'actively refused it',
    "Couldn't connect to server",
    'Could not connect to server',
    'Could not create connection to',
    'ENETUNREACH',
    'EHOSTUNREACH',
    'Network is unreachable',
    'network is unreachable',
    'No route to host',
    'no route to host',
    'Unable to connect to the remote server',
    'error connecting to api.github.com',
    'None of the available transfer modes work',
    'Fatal error: max-retries exceeded',
  ],
  reset: [
    'ECONNRESET',
    'Connection reset',
    'connection reset by peer',
    'socket hang up',
    'net::ERR_CONNECTION_RESET',
    'net::ERR_CONNECTION_CLOSED',
    'net::ERR_HTTP2_PROTOCOL_ERROR',
    'NoHttpResponseException',
    'Premature end of Content-Length',
    'Premature EOF',
    'Remote host closed',
    'server sent GOAWAY',
    'Empty reply from server',
    'Remote end closed connection',
    'remote end hung up unexpectedly',
    'forcibly closed by the remote host',
    'Connection broken: ',
    'transfer closed with',
    'was not closed cleanly',
    'SSL_ERROR_SYSCALL',
    'GnuTLS recv error',
    'Remote host terminated the handshake',
    'Client network socket disconnected',
    'fatal: early EOF',
    'error: RPC failed; curl',
    'invalid index-pack output',
    'IncompleteRead(',
    'UNEXPECTED_EOF_WHILE_READING',
    'response ended prematurely',
    'Connection closed at byte',
    'awaiting response... No data received',
    'closed before we received a valid response',
    'connection closed before message completed',
    'SocketError: other side closed',
    'ResponseContentLengthMismatchError',
    'short read: expected',
    'Error in the HTTP2 framing layer',
    'Connection closed by remote host',
  ],
} as const;

export function faultIn(text: string): Fault | undefined {
  // Node.js gives a child process that ran too long the code of a socket that did.
  if (/\bspawn(?:Sync)? /.test(text)) return undefined;
  const faults = Object.keys(WORDINGS) as (keyof typeof WORDINGS)[];
  return faults.find((fault) => WORDINGS[fault].some((words) => text.includes(words)));
}

const BY_REASON =
  /\b(40[138]|429|50[0234])(?:, message=)?[ :'"(-]{1,4}(?:Unauth|Forbid|Request Time|Too Many|Internal S|Bad Gate|Service |Gateway|Server E|Backend|first byte)/i;
const BY_LABEL =
  /\b(?:code(?: is)?|status|HTTP(?:\/[\d.]{1,3})?(?: error| response)?|returned error|success)[:=]? ?(40[138]|429|5[02]\d)\b(?![.:]\d)/i;

const REASONS = [
  [/Too Many Requests/i, 429],
  [/Bad Gateway/i, 502],
  [/Service (?:Temporarily )?Unavailable/i, 503],
  [/Gateway Time-?out/i, 504],
] as const;

/** The status of a server that failed or refused the client. What a 404 means is for the tool's reader to say. */
export function statusIn(text: string): number | undefined {
  const digits = (BY_REASON.exec(text) ?? BY_LABEL.exec(text))?.[1];
  return digits ? Number(digits) : REASONS.find(([reason]) => reason.test(text))?.[1];
}
