"""What runs in the browser, under Pyodide. outputs/wiki/assets/form/worker.js starts it and passes it questions."""
