// The build defines these constants at the top of the scripts that use them.

interface ReleasedFile {
  /** From the site's root. */
  path: string;
  size: number;
}

/** In python.js: the files that make up Python. */
declare const RELEASE: Record<"loader" | "glue" | "wasm" | "library" | "wheel", ReleasedFile> & {
  platform: import("pyodide").LockfileInfo;
};

/** In sw.js: every file of this version. */
declare const SITE: {
  /** The folder of the page's own files, whose name stands for the whole version. */
  app: string;
  /** Each file under assets/, with its checksum. */
  assets: Record<string, string>;
  stable: string[];
};
