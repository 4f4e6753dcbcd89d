//! Checking an answer, running a program, shrinking a puzzle. Knows nothing of any one kind.
