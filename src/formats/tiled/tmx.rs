//! A `.tmx` file's XML, as the JSON that a `.tmj` would hold.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use serde_json::{Value, json};

use crate::formats::error::{Fault, Parsed};
use crate::words::tr;

const DEEPEST: usize = 64;
const MOST_ELEMENTS: usize = 500_000;
const NUMBERS: [&str; 9] =
    ["width", "height", "tilewidth", "tileheight", "x", "y", "id", "gid", "firstgid"];

/// An element that has not been closed yet.
struct Open {
    name: String,
    fields: Value,
    text: String,
}

pub fn to_json(text: &str) -> Parsed<'_, Value> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let (mut open, mut elements): (Vec<Open>, usize) = (Vec::new(), 0);
    loop {
        let at = &text[text.floor_char_boundary(reader.buffer_position() as usize)..];
        let invalid = |cause: quick_xml::Error| Fault::at(at, tr!("not valid XML: {cause}", cause));
        let written = match reader.read_event().map_err(invalid)? {
            Event::Start(_) if open.len() == DEEPEST || elements == MOST_ELEMENTS => {
                return Err(Fault::at(at, tr!("this map has too many layers, objects or tiles")));
            }
            Event::Start(start) => {
                open.push(opened(&start).map_err(invalid)?);
                continue;
            }
            Event::End(_) => {
                let element = open.pop().expect("the reader matches ends with starts");
                let Some(parent) = open.last_mut() else { return Ok(element.fields) };
                elements += usize::from(!is_cell(&element, parent));
                adopt(parent, element);
                continue;
            }
            Event::Text(part) => String::from_utf8_lossy(&part).into_owned(),
            Event::CData(part) => String::from_utf8_lossy(&part).into_owned(),
            Event::GeneralRef(name) => {
                let entity = format!("&{};", String::from_utf8_lossy(&name));
                unescape(&entity).map_err(|cause| invalid(cause.into()))?.into_owned()
            }
            Event::Eof => return Err(Fault::at(at, tr!("the map ends too soon; it was cut off"))),
            _ => continue,
        };
        open.last_mut().into_iter().for_each(|element| element.text += &written);
    }
}

fn opened(start: &BytesStart<'_>) -> Result<Open, quick_xml::Error> {
    let mut fields = json!({});
    for attribute in start.attributes().with_checks(false) {
        let attribute = attribute?;
        let key = String::from_utf8_lossy(attribute.key.as_ref());
        let value = unescape(&String::from_utf8_lossy(&attribute.value))?.into_owned();
        fields[&*key] = match &*key {
            "visible" => (value != "0").into(),
            key if NUMBERS.contains(&key)
                && let Ok(number) = value.trim().parse() =>
            {
                Value::Number(number)
            }
            _ => value.into(),
        };
    }
    let name = String::from_utf8_lossy(start.name().as_ref()).into_owned();
    Ok(Open { name, fields, text: String::new() })
}

/// The oldest encoding has an element for each cell.
fn is_cell(element: &Open, parent: &Open) -> bool {
    element.name == "tile" && matches!(&*parent.name, "data" | "chunk")
}

fn adopt(parent: &mut Open, element: Open) {
    if is_cell(&element, parent) {
        return parent.text += &format!("{},", element.fields.get("gid").unwrap_or(&0.into()));
    }
    let Open { name, mut fields, text } = element;
    let list = match &*name {
        "layer" | "objectgroup" | "group" => "layers",
        "tileset" => "tilesets",
        "tile" => "tiles",
        "object" => "objects",
        "chunk" => {
            fields["data"] = text.into();
            "chunks"
        }
        "property" => {
            if fields["value"].is_null() {
                fields["value"] = text.into();
            }
            "properties"
        }
        // What these hold belongs to the element around them.
        "data" | "properties" => {
            if name == "data" && fields["chunks"].is_null() {
                fields["data"] = text.into();
            }
            let fields = fields.as_object_mut().into_iter().flatten();
            return fields.for_each(|(key, value)| parent.fields[key] = value.take());
        }
        "text" => return parent.fields["text"] = json!({ "text": text }),
        "polyline" => {
            let point = |pair: &str| {
                let (x, y) = pair.split_once(',')?;
                Some(json!({ "x": x.parse::<f64>().ok()?, "y": y.parse::<f64>().ok()? }))
            };
            let points = fields["points"].as_str().unwrap_or_default().split_whitespace();
            let ends = points.clone().next().into_iter().chain(points.last());
            return parent.fields["polyline"] = ends.filter_map(point).collect();
        }
        _ => return,
    };
    match &mut parent.fields[list] {
        Value::Array(known) => known.push(fields),
        other => *other = Value::Array(vec![fields]),
    }
}
