format: 1
backend: toy.py:backward+op=mean+unexpected_error
version: "1.0"
covers: the quick tier
entries:
  - select: mean/empty-axis/**/wrt:x/**
    tier: quick
    verdict: unexpected-error
    reason: "RuntimeError: toy: refused"
