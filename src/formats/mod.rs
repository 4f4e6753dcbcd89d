//! Puzzle files and foreign formats, and safe writing. Knows nothing of the window.
