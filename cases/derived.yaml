# For every op, the calls that follow by general rules from its signature and its written cases.
op: "*"
added_in: 2
cases:
  derived.left-out: {derive: left-out}
  derived.near-misses: {derive: near-misses}
  derived.other-forms: {derive: other-forms}
  derived.more-dtypes: {derive: more-dtypes}
