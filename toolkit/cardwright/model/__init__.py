"""The frozen values that pass between stages. Nothing here reads a project or draws."""
