# The island with a ferry at midnight, for the tests that play each world many times over.
extends: island
endings:
  - {id: ferry, after: 3h30m}
