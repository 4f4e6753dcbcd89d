//! The parts of a map that matter here, as a `.tmj` file names them.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, Error, SeqAccess, Visitor};
use serde_json::Value;

use crate::words::tr;

/// A tile's number across all tilesets. 0 is an empty cell.
pub type Gid = u32;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Map {
    pub orientation: String,
    pub width: i32,
    pub height: i32,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub layers: Vec<MapLayer>,
    pub tilesets: Vec<TileSheet>,
    pub properties: Properties,
}

/// One of tiles, of objects or of other layers. A chunk of an infinite map has the same shape.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct MapLayer {
    pub name: String,
    pub visible: Option<bool>,
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
    pub encoding: String,
    pub compression: String,
    pub data: Option<Data>,
    pub chunks: Vec<MapLayer>,
    pub objects: Vec<Object>,
    pub layers: Vec<MapLayer>,
}

pub enum Data {
    Numbers(Vec<Gid>),
    Text(String),
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Object {
    pub name: String,
    #[serde(rename = "type", alias = "class")]
    pub class: String,
    pub gid: Gid,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    pub text: Option<Text>,
    pub polyline: Vec<MapPoint>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Text {
    pub text: String,
}

#[derive(Clone, Copy, Deserialize)]
pub struct MapPoint {
    pub x: f64,
    pub y: f64,
}

/// One that is kept in a file of its own has no tiles here, and that file is not read.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct TileSheet {
    pub firstgid: Gid,
    pub tiles: Vec<SheetTile>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SheetTile {
    pub id: Gid,
    #[serde(rename = "type", alias = "class")]
    pub class: String,
    pub properties: Properties,
}

#[derive(Default, Deserialize)]
pub struct Properties(Vec<Property>);

#[derive(Default, Deserialize)]
#[serde(default)]
struct Property {
    name: String,
    value: Value,
}

impl Properties {
    /// Of any type, as text.
    pub fn get(&self, name: &str) -> Option<String> {
        let value = &self.0.iter().find(|it| it.name.eq_ignore_ascii_case(name))?.value;
        Some(value.as_str().map_or_else(|| value.to_string(), str::to_owned))
    }
}

impl Map {
    /// The layers out of their groups, from the bottom up, each with whether it shows.
    pub fn flat_layers(&self) -> Vec<(&MapLayer, bool)> {
        let mut waiting: Vec<(&MapLayer, bool)> = self.layers.iter().map(|it| (it, true)).collect();
        let mut flat = Vec::new();
        while let Some((layer, group_shows)) = waiting.pop() {
            let shows = group_shows && layer.visible != Some(false);
            waiting.extend(layer.layers.iter().map(|inner| (inner, shows)));
            let is_empty =
                layer.data.is_none() && layer.chunks.is_empty() && layer.objects.is_empty();
            flat.extend((!is_empty).then_some((layer, shows)));
        }
        flat.reverse();
        flat
    }
}

/// By hand, since an untagged enum would hold 32 bytes for each cell while it made up its mind.
impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        struct Either;

        impl<'de> Visitor<'de> for Either {
            type Value = Data;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&tr!("a layer's tile numbers"))
            }

            fn visit_str<E: Error>(self, text: &str) -> Result<Data, E> {
                Ok(Data::Text(text.to_owned()))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Data, A::Error> {
                let numbers = std::iter::from_fn(|| list.next_element().transpose());
                numbers.collect::<Result<_, _>>().map(Data::Numbers)
            }
        }

        source.deserialize_any(Either)
    }
}
