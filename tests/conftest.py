"""Property tests are seeded and untimed, so that a run depends on nothing but the code."""

from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
