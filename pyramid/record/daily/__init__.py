"""The Daily's record: a date's tries, the book of all dates, and how months are stored."""

from datetime import date

FIRST_DAILY = date(2026, 1, 1)
