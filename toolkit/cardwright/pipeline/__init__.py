"""Runs the stages in order. It neither prints nor exits."""
