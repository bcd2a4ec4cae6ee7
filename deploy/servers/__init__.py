"""The servers behind deploy/local, a module for each. They need only the standard library."""
