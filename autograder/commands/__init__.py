"""One module a command. Each imports its work only when run, to keep start-up quick."""
