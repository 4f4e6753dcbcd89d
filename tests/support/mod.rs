//! How the tests start the program.

use std::ffi::OsString;
use std::process::Command;

/// The program that was just built, unless `GRIDSTEP_PROGRAM` names another.
pub fn program() -> OsString {
    std::env::var_os("GRIDSTEP_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_gridstep").into())
}

/// It speaks English, whatever the machine's language.
pub fn gridstep() -> Command {
    let mut command = Command::new(program());
    command.env("GRIDSTEP_LANGUAGE", "en");
    command
}
