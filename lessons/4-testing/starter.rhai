// Your tests of Jungle. A test is a function whose name starts with test_.
// Save, and they all run.

// Lesson 1: write your first test here.

// Lesson 2: test `water`, `capture` and `rat-elephant` here.

// Lesson 3: test `turn`, `den-win` and `stuck` here.
