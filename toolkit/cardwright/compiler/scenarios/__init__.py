"""Board and scenario files in; assembled boards and checked scenarios out."""
