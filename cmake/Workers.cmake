# The worker executables: one for each toolkit that is found, and always the cpu worker.
