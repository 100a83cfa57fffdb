"""In: the bytes of a file, as people save it. Out: Tables of text, which know nothing of fields."""
