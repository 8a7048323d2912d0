"""The host's side of a worker: starts it, sends it calls, and outlives its crashes. It imports no framework."""
