"""Scripts that the build runs under Node, or in Pyodide under Node."""
