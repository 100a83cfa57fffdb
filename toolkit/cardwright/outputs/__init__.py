"""The back half: a Pack in; PDFs, the wiki, exports, reviews and playtests out. It never reads a project."""
