"""From a Pack's data to the charts and maps that the PDF, the wiki and the reports share."""
