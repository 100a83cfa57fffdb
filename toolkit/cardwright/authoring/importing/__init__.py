"""In: a spreadsheet, JSON, typed cards or an issue form. Out: the source files to write, and an account of them."""
