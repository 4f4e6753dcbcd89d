//! Pictures and replays as files.
