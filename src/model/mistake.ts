/** What an exception shows to be wrong with the code, in terms that every language shares. */
export type Mistake =
  | { kind: 'conflict_marker' | 'unparsable'; name?: undefined }
  /** `name` is what was read from the empty value, and `holder` the expression that gave it. */
  | { kind: 'empty_value'; name?: string | undefined; holder?: string | undefined }
  | { kind: 'empty_list' | 'out_of_range' | 'zero_divisor'; name?: undefined }
  /** `name` is the format. */
  | { kind: 'malformed_data'; name: string }
  | { kind: 'wrong_arguments' | 'missing_key' | 'missing_file'; name: string }
  | {
      kind: 'undefined_name' | 'missing_member';
      name: string;
      /** The class, module or object that lacks it. */
      holder?: string | undefined;
      /** The runtime's own "did you mean". */
      meant?: string | undefined;
    };
