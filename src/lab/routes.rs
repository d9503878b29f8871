//! Which request may do what.
//!
//! A secret comes in the `Authorization` header and never in a cookie, so another site cannot make a browser send one.

use std::collections::HashMap;
use std::net::{IpAddr, TcpListener};
use std::sync::{Arc, Mutex};

use http_body_util::{BodyExt, Limited};
use hyper::body::Body;
use hyper::header::{self, HeaderMap};
use hyper::{Method, StatusCode};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use tokio::sync::Semaphore;

use super::http::{self, HttpRequest, HttpResponse, header_text, response};
use super::limits::{self, Ration};
use super::protocol::{JoinRequest, SyncReply, SyncRequest, Ticket};
use super::roll::Attendee;
use super::session::HandingIn;
use super::{Lab, is_same_secret, locked};
use crate::course::site::SiteAssignment;
use crate::text::{Invalid, Language, invalid};

struct Refusal(StatusCode, Invalid);

type Outcome = Result<HttpResponse, Refusal>;

struct Router {
    lab: Lab,
    joins: Mutex<HashMap<IpAddr, Ration>>,
    sync_bytes: Semaphore,
}

impl Lab {
    pub fn serve(self, listener: TcpListener) -> std::io::Result<()> {
        let router =
            Arc::new(Router { lab: self, joins: Mutex::default(), sync_bytes: Semaphore::new(limits::ALL_SYNC_BYTES) });
        http::serve(listener, move |request, machine| Arc::clone(&router).answer(request, machine))
    }
}

fn as_json(status: StatusCode, value: impl Serialize) -> HttpResponse {
    response(status, "application/json", json!(value).to_string())
}

fn too_often() -> Refusal {
    Refusal(StatusCode::TOO_MANY_REQUESTS, invalid!("lab-too-often"))
}

async fn body<T: DeserializeOwned>(request: HttpRequest, most_bytes: usize) -> Result<T, Refusal> {
    let too_large = || Refusal(StatusCode::PAYLOAD_TOO_LARGE, invalid!("lab-too-large", limit = most_bytes / 1024));
    if request.body().size_hint().lower() > most_bytes as u64 {
        return Err(too_large());
    }
    let read = tokio::time::timeout(limits::BODY_TIME, Limited::new(request.into_body(), most_bytes).collect()).await;
    let bytes =
        read.map_err(|_| Refusal(StatusCode::REQUEST_TIMEOUT, invalid!("lab-away")))?.map_err(|_| too_large())?;
    serde_json::from_slice(&bytes.to_bytes()).map_err(|_| Refusal(StatusCode::BAD_REQUEST, invalid!("lab-bad-request")))
}

impl Router {
    async fn answer(self: Arc<Self>, request: HttpRequest, machine: IpAddr) -> HttpResponse {
        let asked = header_text(request.headers(), header::ACCEPT_LANGUAGE)
            .and_then(|tags| Language::from_tag(tags.split([',', ';']).next()?));
        let language = asked.unwrap_or(Language::current());
        let outcome = self.route(request, machine, language).await;
        outcome.unwrap_or_else(|Refusal(status, why)| {
            as_json(status, json!({"error": language.during(|| why.to_string())}))
        })
    }

    async fn route(self: Arc<Self>, request: HttpRequest, machine: IpAddr, language: Language) -> Outcome {
        if !self.is_meant_for_us(request.headers()) {
            return Err(Refusal(StatusCode::FORBIDDEN, invalid!("lab-other-site")));
        }
        let (lab, path) = (&self.lab, request.uri().path().to_owned());
        match (request.method(), path.as_str()) {
            (&Method::GET, "/lab/roster") => {
                Ok(as_json(StatusCode::OK, lab.roll.roster.iter().map(|(label, _)| label).collect::<Vec<_>>()))
            }
            (&Method::GET, "/lab/course") => self.course(&request, language),
            (&Method::GET | &Method::HEAD, _) => self.file(&request),
            (&Method::POST, "/lab/join") => {
                if !locked(&self.joins).entry(machine).or_default().take(limits::JOINS_A_MACHINE) {
                    return Err(too_often());
                }
                let request: JoinRequest = body(request, limits::REQUEST_BYTES).await?;
                self.work(language, StatusCode::CONFLICT, move |lab| lab.join(&request)).await
            }
            (&Method::POST, "/lab/sync") => self.sync(request, language).await,
            (&Method::POST, "/lab/class") => {
                if !is_same_secret(bearer(request.headers()), &lab.key()) {
                    return Err(Refusal(StatusCode::UNAUTHORIZED, invalid!("lab-wrong-key")));
                }
                let request = body(request, limits::REQUEST_BYTES).await?;
                self.work(Language::current(), StatusCode::CONFLICT, move |lab| lab.class(request)).await
            }
            _ => Err(Refusal(StatusCode::NOT_FOUND, invalid!("lab-not-found"))),
        }
    }

    /// Another site's page names that site as its origin. One that has pointed its own name at this machine names
    /// that as the host, and only a public name can be pointed so.
    fn is_meant_for_us(&self, headers: &HeaderMap) -> bool {
        let host = header_text(headers, header::HOST).unwrap_or_default().to_lowercase();
        let name = host.rsplit_once(':').filter(|(_, port)| !port.contains(']')).map_or(&*host, |(name, _)| name);
        let is_private =
            name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok() || !name.contains('.') || name.ends_with(".local");
        let is_own_page = headers.get(header::ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"));
        (is_private || name == self.lab.host) && is_own_page
    }

    /// Only from the map of the site's files, so no path can lead to the disk.
    fn file(&self, request: &HttpRequest) -> Outcome {
        let path = match request.uri().path().trim_start_matches('/') {
            "lab" => "lab/index.html".into(),
            folder if folder.is_empty() || folder.ends_with('/') => format!("{folder}index.html"),
            file => file.to_owned(),
        };
        // A page asks for the application's files with their version.
        let caching =
            if request.uri().query().is_some() && !path.ends_with(".html") { "max-age=86400" } else { "no-cache" };
        let file = self.lab.site.get(&path).ok_or_else(|| Refusal(StatusCode::NOT_FOUND, invalid!("lab-not-found")))?;
        Ok(file.response(request.headers(), caching))
    }

    fn attendee(&self, request: &HttpRequest) -> Result<Arc<Attendee>, Refusal> {
        let attendee = self.lab.roll.with_token(bearer(request.headers()));
        let attendee = attendee.ok_or_else(|| Refusal(StatusCode::UNAUTHORIZED, invalid!("lab-join-again")))?;
        let is_allowed = locked(&attendee.ration).take(limits::SYNCS);
        if is_allowed { Ok(attendee) } else { Err(too_often()) }
    }

    fn course(&self, request: &HttpRequest, language: Language) -> Outcome {
        let key = &self.attendee(request)?.enrolment.variant_key;
        if locked(&self.lab.session).handing_in() == HandingIn::NotYetOpen {
            return Err(Refusal(StatusCode::LOCKED, invalid!("lab-not-yet-open")));
        }
        let variant = self.lab.assignment.as_ref().map(|it| it.current().variant_for(key).varied_values());
        Ok(self.lab.courses[&(language.tag(), variant.unwrap_or_default())].response(request.headers(), "no-store"))
    }

    async fn sync(self: Arc<Self>, request: HttpRequest, language: Language) -> Outcome {
        let attendee = self.attendee(&request)?;
        let size = request
            .body()
            .size_hint()
            .upper()
            .map_or(limits::SYNC_BYTES, |size| (size as usize).min(limits::SYNC_BYTES));
        // Large requests that stall must not keep the usual small ones out.
        let room = (size > limits::SMALL_SYNC_BYTES).then(|| self.sync_bytes.try_acquire_many(size as u32)).transpose();
        let _room = room.map_err(|_| too_often())?;
        let request: SyncRequest = body(request, limits::SYNC_BYTES).await?;
        let sync = move |lab: &Lab| {
            let handing_in = locked(&lab.session).handing_in();
            let mut desk = locked(&attendee.desk);
            let reply = desk.sync(request, handing_in)?;
            Ok(SyncReply { place_in_queue: lab.roll.place_in_queue(&attendee, &desk.record), ..reply })
        };
        self.work(language, StatusCode::INTERNAL_SERVER_ERROR, sync).await
    }

    /// On a thread that may wait for the disk.
    async fn work<T: Serialize>(
        self: &Arc<Self>,
        language: Language,
        refused: StatusCode,
        work: impl FnOnce(&Lab) -> Result<T, Invalid> + Send + 'static,
    ) -> Outcome {
        let router = Arc::clone(self);
        let work = move || language.during(|| work(&router.lab)).map(|reply| as_json(StatusCode::OK, reply));
        let done = tokio::task::spawn_blocking(work).await;
        done.map_err(|_| Refusal(StatusCode::INTERNAL_SERVER_ERROR, invalid!("lab-away")))?
            .map_err(|why| Refusal(refused, why))
    }
}

fn bearer(headers: &HeaderMap) -> &str {
    header_text(headers, header::AUTHORIZATION).and_then(|value| value.strip_prefix("Bearer ")).unwrap_or_default()
}

impl Lab {
    fn join(&self, request: &JoinRequest) -> Result<Ticket, Invalid> {
        let attendee = self.roll.join(request, self.assignment.as_ref().map(SiteAssignment::current))?;
        let owner = format!("{} {}", locked(&self.session).id(), attendee.id);
        let record = locked(&attendee.desk).record.clone();
        Ok(Ticket { name: record.enrolment.student.name, code: record.code, token: record.token, owner })
    }
}
