"""What the host and a worker say to each other. Both import it, so it needs only Python 3.10 and NumPy."""
