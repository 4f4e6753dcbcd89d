//! Whether an SVG can be drawn in good time.
//!
//! Drawing cannot be interrupted, and a few lines that repeat one another can ask for years of it.
//! So the work is counted first, and the count stops when its budget is spent.

use std::collections::HashMap;

use resvg::usvg::roxmltree::{Document, Node};
use resvg::usvg::{self, Group, Paint};
use tiny_skia::{Rect, Transform};

const DEEPEST: u32 = 64;

struct Budget(f64);

impl Budget {
    fn spend(&mut self, work: f64) -> Option<()> {
        self.0 -= work;
        (self.0 >= 0.0).then_some(())
    }
}

pub fn style_sheets(document: &Document<'_>) -> String {
    let styles = document.descendants().filter(|node| node.tag_name().name() == "style");
    styles.flat_map(|style| style.children()).filter_map(|node| node.text()).collect()
}

/// Counts the bytes that would be read, with each reference expanded.
pub fn check_reading(document: &Document<'_>, sheets: &str) -> Option<()> {
    let mut reader = Reader { budget: Budget(1e8), by_id: HashMap::new(), selectors: 0, words: 0 };
    for (id, node) in document.descendants().filter_map(|it| Some((it.attribute("id")?, it))) {
        reader.by_id.entry(id).or_default().push(node);
    }
    let heads = sheets.split('}').filter_map(|rule| Some(rule.split_once('{')?.0));
    for selector in heads.flat_map(|head| head.split(',')) {
        reader.selectors += 1;
        reader.words = reader.words.max(selector.split_whitespace().count() as u32);
    }
    reader.read(document.root_element(), 1)
}

struct Reader<'a, 'input> {
    budget: Budget,
    by_id: HashMap<&'a str, Vec<Node<'a, 'input>>>,
    selectors: u32,
    /// Of the longest selector.
    words: u32,
}

impl Reader<'_, '_> {
    fn read(&mut self, node: Node<'_, '_>, depth: u32) -> Option<()> {
        const AN_ELEMENT: f64 = 200.0;
        if depth > DEEPEST {
            return None;
        }
        // A selector of several words may be tried on every choice of ancestors.
        let tries = f64::from(depth).powf(f64::from(self.words) - 1.0).min(f64::from(depth).exp2());
        self.budget.spend(AN_ELEMENT + f64::from(self.selectors) * tries)?;
        for attribute in node.attributes() {
            let value = attribute.value();
            self.budget.spend(value.len() as f64)?;
            let is_reference = attribute.name() == "href" && node.tag_name().name() != "a";
            let urls = value.split("url(").skip(1).filter_map(|rest| rest.split(')').next());
            for url in urls.chain(is_reference.then_some(value)) {
                let id = url.trim_matches(|it: char| it.is_whitespace() || "#'\"".contains(it));
                for target in self.by_id.get(id).cloned().unwrap_or_default() {
                    self.read(target, depth + 1)?;
                }
            }
        }
        node.children().filter(Node::is_element).try_for_each(|child| self.read(child, depth + 1))
    }
}

/// Counts the pixels that would be filled, on a canvas of this width and height.
pub fn check_drawing(root: &Group, transform: Transform, canvas: [u32; 2]) -> Option<()> {
    Painter { budget: Budget(2e9), canvas: canvas.map(f64::from) }.group(root, transform, 1)
}

struct Painter {
    budget: Budget,
    canvas: [f64; 2],
}

impl Painter {
    /// What an edge costs on each row of pixels that it crosses, and a pixel of a layer.
    const EDGE: f64 = 8.0;
    const LAYER: f64 = 16.0;

    /// The width and height of the part that can show.
    fn extent(&self, bounds: Option<Rect>, transform: Transform) -> [f64; 2] {
        let Some(bounds) = bounds.and_then(|it| it.transform(transform)) else { return [0.0; 2] };
        let [width, height] = self.canvas;
        [width.min(bounds.width().into()), height.min(bounds.height().into())]
    }

    fn group(&mut self, group: &Group, transform: Transform, depth: u32) -> Option<()> {
        let transform = transform.pre_concat(group.transform());
        self.budget.spend(if depth > DEEPEST { f64::INFINITY } else { 1000.0 })?;
        if group.should_isolate() {
            let [width, height] = self.extent(group.stroke_bounding_box(), transform);
            self.budget.spend(Self::LAYER * width * height)?;
        }
        for clip in std::iter::successors(group.clip_path(), |clip| clip.clip_path()) {
            self.group(clip.root(), transform.pre_concat(clip.transform()), depth + 1)?;
        }
        group.children().iter().try_for_each(|node| match node {
            usvg::Node::Group(inner) => self.group(inner, transform, depth + 1),
            usvg::Node::Path(path) => self.path(path, transform, depth),
            _ => Some(()),
        })
    }

    fn path(&mut self, path: &usvg::Path, transform: Transform, depth: u32) -> Option<()> {
        let [width, height] = self.extent(path.stroke_bounding_box(), transform);
        let steps = path.data().points().windows(2);
        let length: f64 = steps.map(|ends| f64::from(ends[0].distance(ends[1]))).sum();
        let (across, down) = transform.get_scale();
        let edges = (length * f64::from(across.max(down))).min(path.data().len() as f64 * height);
        let dashes = path.stroke().and_then(usvg::Stroke::dasharray).map_or(0.0, |dashes| {
            length * dashes.len() as f64 / f64::from(dashes.iter().sum::<f32>())
        });
        let points = path.data().len() as f64 + dashes;
        self.budget.spend(1000.0 + 200.0 * points + Self::EDGE * edges)?;
        let paints = [path.fill().map(usvg::Fill::paint), path.stroke().map(usvg::Stroke::paint)];
        for paint in paints.into_iter().flatten() {
            let a_pixel = if matches!(paint, Paint::Color(_)) { 0.5 } else { Self::LAYER };
            self.budget.spend(a_pixel * width * height)?;
            if let Paint::Pattern(pattern) = paint {
                // Its tile is drawn whole, however little of it shows.
                let (across, down) = transform.pre_concat(pattern.transform()).get_scale();
                let tile = (pattern.rect().width() * across) * (pattern.rect().height() * down);
                self.budget.spend(2.0 * Self::LAYER * f64::from(tile))?;
                self.group(pattern.root(), Transform::from_scale(across, down), depth + 1)?;
            }
        }
        Some(())
    }
}
