//! A player's connection. It does little, since it shares the machine with the server that it measures.

use std::net::{Ipv4Addr, SocketAddr};

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};
use tokio_tungstenite::WebSocketStream;
use tungstenite::Message;
use tungstenite::protocol::WebSocketConfig;

#[derive(Clone, Copy, Debug)]
pub enum Transport {
    Http,
    WebSocket,
}

/// Of a table, what shows that a move has arrived.
#[derive(Deserialize)]
struct Seen {
    version: usize,
    events: Vec<Event>,
}

#[derive(Deserialize)]
struct Event {
    action: String,
}

pub struct Http {
    stream: TcpStream,
    unread: Vec<u8>,
}

impl Http {
    pub async fn connect(from: Ipv4Addr, server: SocketAddr) -> Self {
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind((from, 0).into()).unwrap();
        let stream = socket.connect(server).await.unwrap();
        stream.set_nodelay(true).unwrap();
        Self { stream, unread: Vec::with_capacity(4096) }
    }

    pub async fn send(&mut self, method_and_path: &str, token: Option<&str>, body: &str) {
        let bearer = token.map(|token| format!("authorization: Bearer {token}\r\n")).unwrap_or_default();
        let length = body.len();
        let request = format!(
            "{method_and_path} HTTP/1.1\r\nhost: localhost\r\n{bearer}content-length: {length}\r\n\r\n{body}"
        );
        self.stream.write_all(request.as_bytes()).await.unwrap();
    }

    /// The body of the next answer, which must be a success.
    pub async fn receive(&mut self) -> Vec<u8> {
        loop {
            let mut headers = [httparse::EMPTY_HEADER; 16];
            let mut answer = httparse::Response::new(&mut headers);
            if let httparse::Status::Complete(head) = answer.parse(&self.unread).unwrap() {
                let length = answer.headers.iter().find(|header| header.name == "content-length").unwrap();
                let end = head + str::from_utf8(length.value).unwrap().parse::<usize>().unwrap();
                if let Some(body) = self.unread.get(head..end).map(<[u8]>::to_vec) {
                    assert!(matches!(answer.code, Some(200 | 201)), "{}", String::from_utf8_lossy(&body));
                    self.unread.drain(..end);
                    return body;
                }
            }
            assert!(self.stream.read_buf(&mut self.unread).await.unwrap() > 0, "the server hung up");
        }
    }
}

pub enum Player {
    Http { http: Http, path: String, token: String, awaits_answer: bool },
    WebSocket(Box<WebSocketStream<TcpStream>>),
}

impl Player {
    pub async fn sit(transport: Transport, http: Http, path: &str, token: &str) -> Self {
        if let Transport::Http = transport {
            return Self::Http { http, path: path.to_owned(), token: token.to_owned(), awaits_answer: false };
        }
        let config = Some(WebSocketConfig::default().read_buffer_size(4096));
        let url = format!("ws://localhost{path}/ws");
        let (mut socket, _) =
            tokio_tungstenite::client_async_with_config(url, http.stream, config).await.unwrap();
        socket.send(Message::text(format!(r#"{{"token":"{token}","after":0}}"#))).await.unwrap();
        socket.next().await.unwrap().unwrap();
        Self::WebSocket(Box::new(socket))
    }

    pub async fn act(&mut self, version: usize, action: &str) {
        match self {
            Self::Http { http, path, token, awaits_answer } => {
                let body = format!(r#"{{"version":{version},"action":"{action}"}}"#);
                http.send(&format!("POST {path}/actions"), Some(token), &body).await;
                *awaits_answer = true;
            }
            Self::WebSocket(socket) => {
                let message = format!(r#"{{"type":"act","version":{version},"action":"{action}"}}"#);
                socket.send(Message::text(message)).await.unwrap();
            }
        }
    }

    /// Waits for the action that follows a version.
    pub async fn see(&mut self, version: usize) -> String {
        loop {
            let mut seen: Seen = match self {
                Self::Http { http, path, token, awaits_answer } => {
                    if std::mem::take(awaits_answer) {
                        http.receive().await;
                    }
                    http.send(&format!("GET {path}?after={version}"), Some(token), "").await;
                    serde_json::from_slice(&http.receive().await).unwrap()
                }
                Self::WebSocket(socket) => match socket.next().await.unwrap().unwrap() {
                    Message::Text(text) => serde_json::from_str(&text).unwrap_or_else(|_| panic!("{text}")),
                    _ => continue,
                },
            };
            if seen.version > version {
                return seen.events.pop().unwrap().action;
            }
        }
    }

    /// Answers pings, for ever.
    pub async fn idle(&mut self) {
        while let Self::WebSocket(socket) = self {
            socket.next().await.unwrap().unwrap();
        }
        std::future::pending().await
    }
}
