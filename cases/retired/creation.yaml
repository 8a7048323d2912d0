# In no tier. These cases run only when a selector names them, so that their ids keep working.
op: [tril, triu]
cases:
  corner-rank-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64, bool], wrt: [all], expect: {raises: true},
    args: {x: [0]}}
