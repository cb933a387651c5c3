"""What builds and checks the project, behind build.py. None of it is installed."""
