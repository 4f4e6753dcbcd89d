use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};
use clap_complete::Shell;

use super::console::{self, ExitKind, Outcome};
use crate::puzzle::Kinds;

/// Print a script that completes commands, options and names in your shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridstep completions bash > ~/.local/share/bash-completion/completions/gridstep
  gridstep completions fish > ~/.config/fish/completions/gridstep.fish")]
pub(super) struct CompletionsArgs {
    shell: Shell,
}

impl CompletionsArgs {
    pub(super) fn run(self, kinds: Kinds, interface: Command) -> Outcome {
        let mut interface =
            interface.mut_subcommands(|command| command.mut_args(|arg| with_names(arg, kinds)));
        // The generator panics on a failed write, so it is given memory to write to.
        let mut script: Vec<u8> = Vec::new();
        clap_complete::generate(self.shell, &mut interface, "gridstep", &mut script);
        console::print(|out| out.write_all(&script))?;
        Ok(ExitKind::Done)
    }
}

/// Offers the names that only the kinds know.
fn with_names(arg: Arg, kinds: Kinds) -> Arg {
    let names: Vec<&'static str> = match arg.get_id().as_str() {
        "kind" | "subject" => kinds.iter().map(|kind| kind.name).collect(),
        "solver" => kinds.iter().flat_map(|kind| kind.solvers).map(|one| one.name).collect(),
        "generator" => kinds.iter().flat_map(|kind| kind.generators).map(|one| one.name).collect(),
        _ => return arg,
    };
    arg.value_parser(PossibleValuesParser::new(names))
}
