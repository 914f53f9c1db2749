/** A place as the tool printed it. The path may be absolute, a bare file name, or a dependency's. */
export interface Place {
  path: string;
  line?: number | undefined;
  column?: number | undefined;
  /** Directories that the path is known to end in, such as those of a Java package: `com/example/app`. */
  within?: string | undefined;
  /** What the tool said about this place, when it differs from the finding's headline. */
  message?: string | undefined;
}
