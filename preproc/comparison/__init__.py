"""Putting taggers side by side: learners, models, and other tools' output."""
