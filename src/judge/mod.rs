//! Checking an answer, running someone's program, and shrinking a puzzle that it gets wrong.
//! Knows nothing of any one kind.

mod against;
mod builds;
mod compare;
mod cuts;
mod foreign;
mod header;
mod hunt_request;
mod mistakes;
mod outputs;
mod program;
mod report;
mod scenarios;
mod shrink;
mod stress;
mod toolchain;
mod tracing;
mod trial;

pub use against::{Interval, Pattern, Reference, Wishes, try_against};
pub use builds::Builds;
pub use hunt_request::{Against, HuntRequest};
pub use mistakes::classic_mistakes;
pub use program::Program;
pub use report::{CheckOptions, Report, Ruling, check};
pub use scenarios::{Endpoint, ScenarioMap, ScenarioResult};
pub use stress::{StressOptions, stress};
pub use tracing::TraceRequest;
pub use trial::{Culprit, Trial, TrialEnd, try_program};

use crate::progress::Cancelled;
use crate::puzzle::SolveError;
use crate::words::tr;

#[derive(Debug, thiserror::Error)]
pub enum JudgeError {
    /// Why this puzzle, or this program, cannot be judged.
    #[error("{0}")]
    Refused(String),
    #[error("{}", tr!("could not pass text to or from the program: {cause}", cause = .0))]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

type Judged<T> = Result<T, JudgeError>;

impl From<SolveError> for JudgeError {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Cancelled(cancelled) => cancelled.into(),
            other => Self::Refused(other.to_string()),
        }
    }
}

#[cfg(test)]
mod tests;
#[cfg(test)]
mod work_tests;
