"""The built-in rules, a module for each subject. Every module here is loaded."""
