"""Card text in; styled runs, references and effects out."""
