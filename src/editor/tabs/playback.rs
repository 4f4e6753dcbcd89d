//! The playhead. It is handed elapsed time, so its speed does not depend on the frame rate.

use crate::recording::Extent;
use crate::words::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    StepsPerSecond(u32),
    /// The whole slider in so many seconds.
    WholeRun(u32),
}

impl Speed {
    pub const ALL: [Self; 11] = {
        use Speed::{StepsPerSecond as Steps, WholeRun};
        [
            Steps(1),
            Steps(2),
            Steps(5),
            Steps(10),
            Steps(20),
            Steps(60),
            Steps(300),
            Steps(3000),
            WholeRun(60),
            WholeRun(15),
            WholeRun(3),
        ]
    };

    fn steps_per_second(self, extent: Extent) -> f64 {
        match self {
            Self::StepsPerSecond(steps) => f64::from(steps),
            Self::WholeRun(seconds) => (extent.slider as f64 / f64::from(seconds)).max(1.0),
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::StepsPerSecond(steps) => tr!("{n} step/s" | "{n} steps/s" % steps),
            Self::WholeRun(seconds) => tr!("All in {seconds} s", seconds),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Forwards,
    Backwards,
}

impl Heading {
    pub fn sign(self) -> i32 {
        if self == Self::Forwards { 1 } else { -1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playback {
    /// It outlasts an edit that shortens the run. [`Playback::END`] follows the end.
    target: u64,
    pub playing: Option<Heading>,
    pub looping: bool,
    pub speed: Speed,
    /// The part of a step that time has passed but the playhead has not.
    carry: f64,
    /// Phases still to jump. Only the replay knows where they are.
    pub(in crate::editor) phases_owed: i32,
}

impl Playback {
    pub const END: u64 = u64::MAX;

    pub fn at(target: u64) -> Self {
        let speed = Speed::WholeRun(15);
        Self { target, playing: None, looping: false, speed, carry: 0.0, phases_owed: 0 }
    }

    pub fn target(&self) -> u64 {
        self.target
    }

    pub fn step(&self, extent: Extent) -> u64 {
        self.target.min(extent.last)
    }

    /// Goes there and pauses.
    pub fn go_to(&mut self, step: u64, extent: Extent) {
        self.playing = None;
        self.put(step, extent);
    }

    fn put(&mut self, step: u64, extent: Extent) {
        let is_end = extent.finished && step >= extent.last && step > 0;
        self.target = if is_end { Self::END } else { step };
    }

    pub fn step_by(&mut self, steps: i64, extent: Extent) {
        self.go_to(self.step(extent).saturating_add_signed(steps).min(extent.last), extent);
    }

    pub(in crate::editor) fn owe_phase(&mut self, heading: Heading) {
        self.playing = None;
        self.phases_owed += heading.sign();
    }

    /// Pauses if it is playing that way. Playing off an end starts from the other.
    pub(in crate::editor) fn toggle(&mut self, heading: Heading, extent: Extent) {
        self.playing = Some(heading).filter(|_| self.playing != Some(heading));
        self.carry = 0.0;
        if self.playing.is_some() && self.step(extent) == self.goal(heading, extent) {
            self.wrap(heading, extent);
        }
    }

    fn goal(&self, heading: Heading, extent: Extent) -> u64 {
        match heading {
            Heading::Backwards => 0,
            Heading::Forwards if self.step(extent) > extent.slider => extent.last,
            Heading::Forwards => extent.slider,
        }
    }

    fn wrap(&mut self, heading: Heading, extent: Extent) {
        self.put(if heading == Heading::Forwards { 0 } else { extent.slider }, extent);
    }

    pub fn advance(&mut self, seconds: f64, extent: Extent) {
        let Some(heading) = self.playing else { return };
        self.carry += seconds * self.speed.steps_per_second(extent);
        let steps = self.carry as u64;
        self.carry = self.carry.fract();
        let (from, goal) = (self.step(extent), self.goal(heading, extent));
        let is_an_end = extent.finished || heading == Heading::Backwards;
        if steps == 0 || from == goal && !is_an_end {
            return;
        }
        if from == goal && self.looping {
            return self.wrap(heading, extent);
        }
        let steps = steps.min(from.abs_diff(goal));
        let to = if heading == Heading::Forwards { from + steps } else { from - steps };
        self.put(to, extent);
        if to == goal && is_an_end && !self.looping {
            self.playing = None;
        }
    }

    /// The next speed that is faster, or slower, on this run.
    pub(in crate::editor) fn change_speed(&mut self, faster: bool, extent: Extent) {
        let sign = if faster { 1.0 } else { -1.0 };
        let rank = |speed: &Speed| sign * speed.steps_per_second(extent);
        let beyond = Speed::ALL.into_iter().filter(|speed| rank(speed) > rank(&self.speed));
        self.speed = beyond.min_by(|a, b| rank(a).total_cmp(&rank(b))).unwrap_or(self.speed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn run(last: u64) -> Extent {
        Extent { last, slider: last, finished: true }
    }

    fn playing(speed: Speed, heading: Heading, from: u64) -> Playback {
        Playback { speed, playing: Some(heading), ..Playback::at(from) }
    }

    #[test]
    fn speed_does_not_depend_on_the_frame_rate() {
        for frames in [4, 32, 256] {
            let mut playback = playing(Speed::StepsPerSecond(5), Heading::Forwards, 0);
            (0..frames).for_each(|_| playback.advance(2.0 / f64::from(frames), run(100)));
            assert_eq!(playback.step(run(100)), 10);
        }
    }

    #[test]
    fn the_playhead_keeps_its_step_or_the_end() {
        let mut playback = Playback::at(0);
        playback.go_to(40, run(100));
        assert_eq!([30, 200].map(|last| playback.step(run(last))), [30, 40]);
        playback.go_to(100, run(100));
        assert_eq!(playback.step(run(200)), 200);
    }

    #[test]
    fn playing_stops_at_an_end_unless_it_loops() {
        let mut playback = playing(Speed::WholeRun(3), Heading::Backwards, 10);
        playback.advance(1.0, run(90));
        assert_eq!((playback.step(run(90)), playback.playing), (0, None));

        playback = Playback { looping: true, ..playing(Speed::WholeRun(3), Heading::Forwards, 80) };
        let steps = [(); 3].map(|()| {
            playback.advance(1.0, run(90));
            playback.step(run(90))
        });
        assert_eq!(steps, [90, 0, 30]);
    }
}
