//! Everything that crosses HTTP, as plain data. The page's types and the OpenAPI description are made from these.

/// Declares types that the server sends.
macro_rules! sent {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, schemars::JsonSchema)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        $item
    )*};
}

/// Declares types that the server reads.
macro_rules! received {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, serde::Deserialize, schemars::JsonSchema)]
        #[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
        $item
    )*};
}

/// Declares types that travel both ways, or are stored too.
macro_rules! shared {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        $item
    )*};
}

pub mod challenge;
pub mod checkers;
pub mod clubs;
pub mod coach;
mod error;
pub mod events;
mod json;
mod level;
pub mod library;
pub mod maps;
pub mod page;
pub mod players;
pub mod pocket;
pub mod profile;
mod requests;
pub mod risk;
pub mod study;
mod table;
pub mod training;
#[cfg(test)]
mod typescript;

pub use error::*;
pub use json::read_json;
pub use level::Level;
pub use requests::*;
pub use table::*;
