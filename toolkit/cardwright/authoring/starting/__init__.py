"""First files: a folder, a game's definition or a name in; a new project, card or frame out. Nothing is overwritten."""
