/** A request to another machine failed. */
export interface RemoteFact {
  kind: 'remote';
  fault: 'dns' | 'timeout' | 'certificate' | 'handshake' | 'refused' | 'reset' | 'status';
  host?: string | undefined;
  url?: string | undefined;
  /** The HTTP status, when that is the fault. */
  status?: number | undefined;
}
