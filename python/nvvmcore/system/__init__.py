"""What the command and the workers of a corpus ask of the system: files, modules and standard error."""
