//! An editor's side of the language server protocol.

use std::io::BufReader;
use std::process::{Child, ChildStdin, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};

use super::Desk;

/// Only a broken run waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Editor {
    server: Child,
    input: ChildStdin,
    messages: Receiver<Message>,
    uri: String,
    version: i32,
}

impl Editor {
    /// With one file of the desk open.
    pub fn open(desk: &Desk, file: &str, arguments: &[&str]) -> Self {
        let mut command = desk.command(&[&["lsp"], arguments].concat());
        // An editor starts the server wherever it likes.
        command.current_dir(env!("CARGO_TARGET_TMPDIR"));
        let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut output, (sender, messages)) = (BufReader::new(server.stdout.take().unwrap()), channel());
        std::thread::spawn(move || {
            while Message::read(&mut output).ok().flatten().is_some_and(|it| sender.send(it).is_ok()) {}
        });
        let path = desk.path(file).display().to_string().replace('\\', "/");
        let encoded = |byte: u8| {
            if byte.is_ascii_alphanumeric() || b"/.".contains(&byte) {
                char::from(byte).into()
            } else {
                format!("%{byte:02X}")
            }
        };
        let uri = format!("file:///{}", path.trim_start_matches('/').bytes().map(encoded).collect::<String>());
        let mut editor = Self { input: server.stdin.take().unwrap(), server, messages, uri, version: 1 };
        editor.request("initialize", json!({"capabilities": {}})).unwrap();
        editor.notify("initialized", json!({}));
        let document = json!({"uri": editor.uri, "languageId": "rhai", "version": 1, "text": desk.read(file)});
        editor.notify("textDocument/didOpen", json!({"textDocument": document}));
        editor
    }

    fn notify(&mut self, method: &str, parameters: Value) {
        Message::from(Notification::new(method.into(), parameters)).write(&mut self.input).unwrap();
    }

    pub fn request(&mut self, method: &str, parameters: Value) -> Result<Value, String> {
        Message::from(Request::new(1.into(), method.into(), parameters)).write(&mut self.input).unwrap();
        loop {
            if let Message::Response(response) = self.messages.recv_timeout(PATIENCE).unwrap() {
                return response.response_result.map_err(|error| error.message);
            }
        }
    }

    /// A request about a line and a column, both from 0.
    pub fn ask(&mut self, what: &str, [line, column]: [usize; 2]) -> Value {
        let position = json!({"line": line, "character": column});
        let parameters = json!({"textDocument": {"uri": self.uri}, "position": position, "newName": "other"});
        self.request(&format!("textDocument/{what}"), parameters).unwrap()
    }

    pub fn change(&mut self, text: &str) {
        self.version += 1;
        let document = json!({"uri": self.uri, "version": self.version});
        self.notify("textDocument/didChange", json!({"textDocument": document, "contentChanges": [{"text": text}]}));
    }

    pub fn save(&mut self) {
        self.notify("textDocument/didSave", json!({"textDocument": {"uri": self.uri}}));
    }

    /// Waits for diagnostics of the latest text that are as wanted.
    pub fn diagnostics(&mut self, is_wanted: impl Fn(&[Value]) -> bool) -> Vec<Value> {
        loop {
            if let Message::Notification(Notification { params, .. }) = self.messages.recv_timeout(PATIENCE).unwrap()
                && let Some(diagnostics) = params["diagnostics"].as_array()
                && params["version"] == self.version
                && is_wanted(diagnostics)
            {
                return diagnostics.clone();
            }
        }
    }

    /// Returns the server's exit status.
    pub fn quit(mut self) -> i32 {
        self.request("shutdown", Value::Null).unwrap();
        self.notify("exit", Value::Null);
        self.server.wait().unwrap().code().unwrap()
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}
