export type Fault =
  | 'dns'
  | 'timeout'
  | 'certificate'
  | 'handshake'
  | 'refused'
  | 'reset'
  /** The server answered with the HTTP `status`. */
  | 'status'
  /** The server failed, or limited the rate of requests, and the log gives no status. */
  | 'unavailable'
  | 'throttled';

/** A request to another machine failed. */
export interface RemoteFact {
  kind: 'remote';
  fault: Fault;
  host?: string | undefined;
  url?: string | undefined;
  status?: number | undefined;
  /** The proper name of the service, where its wording gives it away. */
  service?: string | undefined;
  /** The package, image or file that was being transferred. */
  what?: string | undefined;
  /** The server is a package repository or a container registry. */
  registry?: boolean | undefined;
  /** The request sent `what`, and did not fetch it. */
  upload?: boolean | undefined;
  /** The client's name for the fault: `ECONNRESET`, `SocketTimeoutException`. */
  code?: string | undefined;
  /** The server's own account of it, or the client's where it names no host. */
  answer?: string | undefined;
  /** The service or the resolver said that the fault is on its side, and will pass. */
  temporary?: boolean | undefined;
  /** The log names no host, but shows that it is not the job's own machine. */
  distant?: boolean | undefined;
  /** The certificate is out of date. */
  expired?: boolean | undefined;
  /** A secret that the step was handed empty, which explains a refused login. */
  emptySecret?: string | undefined;
  /** The script went on, and stopped over something else. */
  survived?: boolean | undefined;
}
