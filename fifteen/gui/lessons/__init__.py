"""The Lessons tab: the course, lessons of one's own, and Practice."""
