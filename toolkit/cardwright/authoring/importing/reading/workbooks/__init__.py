"""Reads XLSX, ODS and XLS workbooks as a spreadsheet program shows them."""
