"""The course, lesson files, and practice."""
