"""Makes the Journey's levels, and measures them. docs/journey.md explains the method."""
