# The island cut short after an hour, for the tests that play each world many times over.
extends: island
endings:
  - {id: ferry, after: 1h}
