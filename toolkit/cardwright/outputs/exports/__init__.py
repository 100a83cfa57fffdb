"""From a Pack to the files of print shops, 3D printers, spreadsheets and virtual tables."""
