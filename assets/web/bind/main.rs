//! `bind PROGRAM.wasm FOLDER` writes the program and its JavaScript bindings into the folder.
//!
//! `wasm-bindgen-cli` does the same, but takes far longer to build, with its test server.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [program, folder] = &arguments[..] else {
        return Err("usage: bind PROGRAM.wasm FOLDER".into());
    };
    Ok(Bindgen::new().input_path(program).web(true)?.typescript(false).generate(folder)?)
}
