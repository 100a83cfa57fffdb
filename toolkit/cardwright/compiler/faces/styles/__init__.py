"""The frame and back of a type that names none: its fields, size and look in, an ordinary frame template out."""
