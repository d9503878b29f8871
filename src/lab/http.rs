//! The lab's connections, within their limits, and its responses.

use std::collections::HashMap;
use std::convert::Infallible;
use std::io::Write;
use std::net::{IpAddr, TcpListener};
use std::sync::{Arc, Mutex};

use flate2::Compression;
use flate2::write::GzEncoder;
use http_body_util::Full;
use hyper::StatusCode;
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderMap};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};

use super::{limits, locked};

pub type HttpRequest = hyper::Request<Incoming>;
pub type HttpResponse = hyper::Response<Full<Bytes>>;

pub struct StaticFile {
    kind: &'static str,
    plain: Bytes,
    zipped: Bytes,
}

impl StaticFile {
    pub fn new(path: &str, contents: Vec<u8>) -> Self {
        let kind = match path.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("json") => "application/json",
            Some("svg") => "image/svg+xml",
            Some("png") => "image/png",
            Some("wasm") => "application/wasm",
            _ => "text/plain; charset=utf-8",
        };
        let mut packer = GzEncoder::new(Vec::new(), Compression::default());
        let zipped = packer.write_all(&contents).and_then(|()| packer.finish()).expect("memory takes any write");
        Self { kind, plain: contents.into(), zipped: zipped.into() }
    }

    /// `caching` is its `Cache-Control`.
    pub fn response(&self, headers: &HeaderMap, caching: &'static str) -> HttpResponse {
        let is_gzip = |coding: &str| coding.trim() == "gzip";
        let takes_gzip =
            header_text(headers, header::ACCEPT_ENCODING).is_some_and(|codings| codings.split(',').any(is_gzip));
        let mut response =
            response(StatusCode::OK, self.kind, if takes_gzip { &self.zipped } else { &self.plain }.clone());
        let own = [(header::CACHE_CONTROL, caching), (header::VARY, "accept-encoding")];
        for (name, value) in own.into_iter().chain(takes_gzip.then_some((header::CONTENT_ENCODING, "gzip"))) {
            response.headers_mut().insert(name, header::HeaderValue::from_static(value));
        }
        response
    }
}

pub fn header_text(headers: &HeaderMap, name: header::HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

/// No other site may frame it, embed it, or take it for another type.
pub fn response(status: StatusCode, kind: &'static str, body: impl Into<Bytes>) -> HttpResponse {
    let response = hyper::Response::builder()
        .status(status)
        .header(header::CONTENT_TYPE, kind)
        .header(header::CACHE_CONTROL, "no-store")
        .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(header::X_FRAME_OPTIONS, "DENY")
        .header("cross-origin-resource-policy", "same-origin");
    response.body(Full::new(body.into())).expect("the headers are valid")
}

/// How many connections each machine has.
type Connections = Arc<Mutex<HashMap<IpAddr, usize>>>;

/// One of them, for as long as it lives.
struct Admission(Connections, IpAddr);

impl Admission {
    fn seek(connections: &Connections, machine: IpAddr) -> Option<Self> {
        let mut counts = locked(connections);
        let is_greedy = !machine.is_loopback() && counts.get(&machine) >= Some(&limits::CONNECTIONS_A_MACHINE);
        if is_greedy || counts.values().sum::<usize>() >= limits::CONNECTIONS {
            return None;
        }
        *counts.entry(machine).or_default() += 1;
        Some(Self(Arc::clone(connections), machine))
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        let mut counts = locked(&self.0);
        if let Some(others @ 1..) = counts.remove(&self.1).map(|count| count - 1) {
            counts.insert(self.1, others);
        }
    }
}

/// Returns only if the machine cannot start it.
pub fn serve<Answer>(
    listener: TcpListener,
    answer: impl Fn(HttpRequest, IpAddr) -> Answer + Clone + Send + 'static,
) -> std::io::Result<()>
where
    Answer: Future<Output = HttpResponse> + Send + 'static,
{
    listener.set_nonblocking(true)?;
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(2).max_blocking_threads(32).enable_all().build()?;
    runtime.block_on(async {
        let (listener, connections) = (tokio::net::TcpListener::from_std(listener)?, Connections::default());
        loop {
            match listener.accept().await {
                Ok((stream, peer)) => {
                    if let Some(admission) = Admission::seek(&connections, peer.ip()) {
                        tokio::spawn(converse(stream, admission, answer.clone()));
                    }
                }
                // Such as too many open files, which passes.
                Err(_) => sleep(std::time::Duration::from_millis(50)).await,
            }
        }
    })
}

async fn converse<Answer>(stream: TcpStream, admission: Admission, answer: impl Fn(HttpRequest, IpAddr) -> Answer)
where
    Answer: Future<Output = HttpResponse>,
{
    let (_, machine) = (stream.set_nodelay(true), admission.1);
    let service = service_fn(move |request| {
        let response = answer(request, machine);
        async { Ok::<_, Infallible>(response.await) }
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(limits::HEAD_TIME).max_buf_size(limits::HEAD_BYTES);
    let mut connection = std::pin::pin!(builder.serve_connection(TokioIo::new(stream), service));
    if timeout(limits::CONNECTION_TIME, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(limits::DOWNLOAD_TIME, connection).await;
    }
}
