// The build defines these constants at the top of the scripts that use them.

interface ReleasedFile {
  /** From the site's root. */
  path: string;
  size: number;
}

type Role = "loader" | "glue" | "decoder" | "wasm" | "library" | "wheel";

/** In the workers: the files that make up Python. The last three are packed. */
declare const RELEASE: Record<Role, ReleasedFile> & {
  platform: import("pyodide").LockfileInfo;
};

/** In sw.js: every file of this version. */
declare const SITE: {
  /** The folder of the page's own files, whose name stands for the whole version. */
  app: string;
  /** Each file under assets/, with its checksum. */
  assets: Record<string, string>;
  stable: string[];
  pages: string[];
};
