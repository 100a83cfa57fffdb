"""The frame and back of a type that names none: its fields and size in, an ordinary frame template out."""
