"""The wiki's editor: a checked game in, and out the files with which a page runs Cardwright itself."""
