"""Homework that needs no server: one page, its SCORM package, and the code that comes back."""
