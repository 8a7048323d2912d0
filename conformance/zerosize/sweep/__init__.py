"""Judges every public function of a library, from calls that the installed library itself provides."""
