"""From a spreadsheet, JSON or typed text to a project's card files."""
