"""A runtime in a Web Worker. It speaks to the page in JSON, and so imports nothing of Pyodide's."""
