"""Keeps a working call, and makes it again with other arguments. A maker, such as `pickled`, provides the call."""
