# The island with a ferry soon after midnight, for the tests that play each world many times over.
extends: island
endings:
  - {id: ferry, after: 4h}
