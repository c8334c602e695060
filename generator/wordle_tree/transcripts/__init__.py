"""Games as people and other solvers write them down."""
