//! From what has been chosen to what is exported.

use super::target;
use crate::editor::{Export, ExportChoices, ExportTarget as Target, PrintedSolution, Tab, TabView};
use crate::formats::Format;
use crate::render::export::{self, Medium, Options, Parts};

/// A preview is drawn at the export's own size up to this, so that it has the same detail.
const MOST_PREVIEW_PIXELS: u32 = 2040;

pub struct Plan {
    pub choices: ExportChoices,
    /// A still picture shows the search. It starts as the tab's view has it.
    pub has_search: bool,
    /// The last step that may be shown.
    pub last: u64,
    pub step: u64,
    pub range: (u64, u64),
    /// A plain maze of rooms is printed without one.
    pub has_printed_legend: bool,
    usual_side: u32,
}

impl Plan {
    pub fn new(tab: &Tab, mut choices: ExportChoices) -> Self {
        let (extent, has_search) = (tab.extent(), tab.view() == TabView::Replay);
        let last = if tab.conceals() { tab.step() } else { extent.last };
        let is_of_run = matches!(choices.target, Target::Replay | Target::Gif);
        if is_of_run && !has_search || !target::suits(choices.target, tab.puzzle()) {
            choices.target = Target::Png;
        }
        let (step, range) = (tab.step(), (0, extent.slider.min(last)));
        let usual_side = export::usual_side(tab.puzzle().size());
        let has_printed_legend = !export::printed_legend(tab.puzzle()).is_empty();
        Self { choices, has_search, last, step, range, has_printed_legend, usual_side }
    }

    /// Of a still picture.
    pub fn side(&self) -> u32 {
        self.choices.side.unwrap_or(self.usual_side)
    }

    /// A picture has no second page, and so is left with the puzzle alone.
    pub fn printed_solution(&self) -> PrintedSolution {
        match self.choices.printed_solution {
            PrintedSolution::SecondPage if self.choices.target != Target::Pdf => {
                PrintedSolution::LeftOut
            }
            chosen => chosen,
        }
    }

    pub fn export(&self, tab: &Tab) -> Export {
        let ExportChoices { target, parts, heading, gif_side, seconds, paper, .. } = self.choices;
        let whole = Options { calm: false, ..tab.export_options() };
        let (medium, options) = match target {
            Target::Game => (Medium::Html, Options { play: true, rivals: Vec::new(), ..whole }),
            Target::Replay => (Medium::Html, Options { parts, ..whole }),
            Target::Png => (Medium::Png, self.still(tab, Some(self.side()))),
            Target::Svg => (Medium::Svg, self.still(tab, Some(self.side()))),
            Target::Pdf => (Medium::Pdf, self.still(tab, None)),
            Target::Gif => {
                let (range, side, seconds) = (Some(self.range), Some(gif_side), Some(seconds));
                (
                    Medium::Gif,
                    Options { range, side, seconds, parts, no_heading: !heading, ..whole },
                )
            }
            Target::Worksheet => (Medium::Pdf, Options { worksheet: true, paper, ..whole }),
            Target::Source => return Export::Text(Format::Source),
            Target::Judge => return Export::Text(Format::Judge),
            Target::Csv => return Export::Text(Format::Csv),
            Target::Tiled => return Export::Text(Format::Tiled),
        };
        Export::Media(medium, options)
    }

    fn still(&self, tab: &Tab, side: Option<u32>) -> Options {
        let ExportChoices { parts, heading, print, paper, .. } = self.choices;
        let solution = print.then(|| self.printed_solution());
        let route = solution.map_or(parts.route, |it| it == PrintedSolution::OnTheBoard);
        let stops_early = self.step < tab.extent().last && (!print || tab.conceals());
        Options {
            step: stops_early.then_some(self.step),
            print,
            solution: solution == Some(PrintedSolution::SecondPage),
            parts: Parts { route, ..parts },
            no_heading: !heading && !print,
            calm: !self.has_search,
            side,
            paper,
            ..tab.export_options()
        }
    }

    /// The options of the one picture that stands for the export, if it shows a run.
    pub fn preview(&self, tab: &Tab) -> Option<Options> {
        let Export::Media(medium, options) = self.export(tab) else { return None };
        let step = match medium {
            Medium::Pdf => return Some(options),
            Medium::Html if options.play => return None,
            Medium::Html => tab.conceals().then_some(0),
            Medium::Gif => Some(self.range.1),
            Medium::Png | Medium::Svg => options.step,
        };
        let side = options.side.unwrap_or(MOST_PREVIEW_PIXELS / 2).min(MOST_PREVIEW_PIXELS);
        Some(Options { step, side: Some(side), range: None, seconds: None, ..options })
    }
}
