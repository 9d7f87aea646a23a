/** A file that another refers to. */
export interface Companion {
  blob: Blob;
  /** Finds the files that this one refers to in turn. */
  companions: Companions;
}

/** Finds a file's companions, whether it came from a server, a zip or a visitor's disk. */
export interface Companions {
  /**
   * Takes the reference as the file wrote it: a `uri` is percent-encoded and may be a `data:` URI, while a `path` is
   * a plain file name, perhaps with backslashes or a drive. Rejects with a `Failure` whose message names the file.
   */
  open(reference: string, kind: 'uri' | 'path'): Promise<Companion>;
}
