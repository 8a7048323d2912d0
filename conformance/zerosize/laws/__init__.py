"""Calls and expectations that come from one working call, with no reference. It knows nothing of workers."""
