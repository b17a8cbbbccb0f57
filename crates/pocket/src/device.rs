//! What the worker lends the module: storage, files, the time and randomness. `web/src/pocket/worker/device.ts` is the other side.

use crownfield_core::table::WallTime;
use crownfield_core::table::secrets::Secret;
use crownfield_core::wire::{ErrorCode, Problem};
use js_sys::{Array, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::layout::Span;

#[wasm_bindgen]
extern "C" {
    /// The worker's side.
    pub type Device;

    /// Keys and their values in turn, in the keys' order.
    #[wasm_bindgen(method, catch)]
    async fn read(this: &Device, from: &str, before: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method)]
    pub fn begin(this: &Device) -> Batch;
    #[wasm_bindgen(method, catch)]
    async fn fetch(this: &Device, supply: &str) -> Result<JsValue, JsValue>;
    /// Tells every tab that a table has changed.
    #[wasm_bindgen(method)]
    pub fn announce(this: &Device, table: &str);
    #[wasm_bindgen(method)]
    fn now(this: &Device) -> f64;
    #[wasm_bindgen(method)]
    fn randomise(this: &Device, bytes: &mut [u8]);

    /// Writes that are stored together or not at all.
    pub type Batch;

    /// The batch holds only if the key's text starts like this, or with `None` if the key has nothing.
    #[wasm_bindgen(method)]
    pub fn expect(this: &Batch, key: &str, start: Option<&str>);
    #[wasm_bindgen(method)]
    pub fn put(this: &Batch, key: &str, text: &str);
    #[wasm_bindgen(method, js_name = put)]
    fn put_array(this: &Batch, key: &str, bytes: Uint8Array);
    #[wasm_bindgen(method, js_name = remove)]
    fn remove_keys(this: &Batch, from: &str, before: &str);
    #[wasm_bindgen(method, catch)]
    async fn commit(this: &Batch) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    pub fn report(fault: &str);
}

impl Device {
    /// Each with the part of its key that follows the span's prefix.
    async fn entries(&self, span: &Span) -> Result<Vec<(String, JsValue)>, Problem> {
        let found: Array = self.read(&span.from, &span.before).await.map_err(setback)?.unchecked_into();
        let entry =
            |at| Some((found.get(at).as_string()?.strip_prefix(&span.prefix)?.into(), found.get(at + 1)));
        Ok((0..found.length()).step_by(2).filter_map(entry).collect())
    }

    pub async fn texts(&self, span: &Span) -> Result<Vec<(String, String)>, Problem> {
        let entries = self.entries(span).await?.into_iter();
        Ok(entries.map(|(name, text)| (name, text.as_string().unwrap_or_default())).collect())
    }

    pub async fn text(&self, key: &str) -> Result<Option<String>, Problem> {
        Ok(self.texts(&Span::only(key)).await?.pop().map(|(_, text)| text))
    }

    /// One that is damaged is passed over.
    pub async fn records<T: DeserializeOwned>(&self, span: &Span) -> Result<Vec<(String, T)>, Problem> {
        let texts = self.texts(span).await?.into_iter();
        Ok(texts.filter_map(|(name, text)| Some((name, serde_json::from_str(&text).ok()?))).collect())
    }

    pub async fn files(&self, span: &Span) -> Result<Vec<(String, Vec<u8>)>, Problem> {
        let entries = self.entries(span).await?.into_iter();
        Ok(entries.filter_map(|(name, it)| Some((name, it.dyn_ref::<Uint8Array>()?.to_vec()))).collect())
    }

    pub async fn file(&self, key: &str) -> Result<Option<Vec<u8>>, Problem> {
        Ok(self.files(&Span::only(key)).await?.pop().map(|(_, bytes)| bytes))
    }

    pub async fn supply(&self, file: &str) -> Result<Vec<u8>, Problem> {
        Ok(self.fetch(file).await.map_err(setback)?.unchecked_into::<Uint8Array>().to_vec())
    }

    pub fn wall_time(&self) -> WallTime {
        self.now() as WallTime
    }

    pub fn random_secret(&self) -> Secret {
        let mut bytes = [0; 32];
        self.randomise(&mut bytes);
        Secret(bytes)
    }
}

impl Batch {
    pub fn put_record(&self, key: &str, record: &impl Serialize) {
        self.put(key, &serde_json::to_string(record).expect("a record is plain data"));
    }

    pub fn put_file(&self, key: &str, bytes: &[u8]) {
        self.put_array(key, bytes.into());
    }

    pub fn remove(&self, span: &Span) {
        self.remove_keys(&span.from, &span.before);
    }

    /// Returns once it is on disk. False if something wasn't as expected, and then nothing is written.
    pub async fn store(self) -> Result<bool, Problem> {
        Ok(self.commit().await.map_err(setback)?.is_truthy())
    }
}

/// The worker fails with one of these words, or else with the browser's own.
fn setback(cause: JsValue) -> Problem {
    match cause.as_string().unwrap_or_default().as_str() {
        "full" => ErrorCode::TooLarge.because(
            "This device's storage is full, so that wasn't saved. Free some space, or delete old games, and try again.",
        ),
        "unfetched" => {
            ErrorCode::Unavailable.because("Part of Crownfield hasn't arrived yet. Check your connection.")
        }
        "outdated" => ErrorCode::Conflict.because("A newer Crownfield has been here: reload the page."),
        words => ErrorCode::Damaged.because(format!("This device's storage failed: reload the page. {words}")),
    }
}

pub fn too_busy() -> Problem {
    ErrorCode::TooFast.because("Another tab is very busy with that: try again in a moment.")
}
