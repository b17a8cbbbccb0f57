//! One WebSocket.

use std::net::TcpStream;

use serde_json::Value;
use tungstenite::{Message, WebSocket};

use super::PATIENCE;

pub struct Socket {
    pub inner: WebSocket<TcpStream>,
}

impl Socket {
    pub fn open(origin: &str, path: &str, hello: Value) -> Self {
        let address = origin.trim_start_matches("http://");
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let mut socket =
            Self { inner: tungstenite::client(format!("ws://{address}{path}"), stream).unwrap().0 };
        socket.send(hello);
        socket
    }

    pub fn send(&mut self, message: Value) {
        self.inner.send(Message::text(message.to_string())).unwrap();
    }

    /// The next message as it was sent, or `None` once the socket is closed.
    pub fn receive_text(&mut self) -> Option<String> {
        loop {
            match self.inner.read().ok()? {
                Message::Text(text) => return Some(text.to_string()),
                Message::Close(_) => return None,
                _ => {}
            }
        }
    }

    #[track_caller]
    pub fn receive_until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = serde_json::from_str(&self.receive_text().expect("the socket is open")).unwrap();
            if wanted(&message) {
                return message;
            }
        }
    }
}
