/** The project's files at one commit. Implementations read lazily, and each file once. */
export interface Repository {
    /** Every file, relative to the root, with `/`. A listing that is cut short may make up for it in `folders`. */
    list(folders?: readonly string[]): Promise<FileList>;
    /** A file's text, or nothing when there is no such file. Throws a FaultlineError when it cannot tell. */
    read(path: string): Promise<string | undefined>;
    /** Set when a read costs no request, so that reads need not be rationed. */
    readonly local?: boolean;
}
export interface FileList {
    paths: ReadonlySet<string>;
    /** The paths that have their execute bit. */
    executables: ReadonlySet<string>;
    /** False when the listing was cut short, so that a missing path proves nothing. */
    complete: boolean;
}
/** Whether a file is worth asking for. */
export declare function mayHold({ paths, complete }: FileList, path: string): boolean;
/** The first of the paths that is listed, or else the first that a listing cut short may have left out. */
export declare function likeliestOf(files: FileList, paths: readonly string[]): string | undefined;
