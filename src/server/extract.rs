//! The parts of a request, each refused in the API's own shape.

use std::sync::Arc;

use axum::body::{Bytes, HttpBody};
use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, RawPathParams, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use crownfield_core::table::{Caller, Draft, Person, Table};
use crownfield_core::wire::read_json;
use crownfield_core::wire::{self, ErrorCode, Problem};
use serde::de::DeserializeOwned;

use super::clients::Client;
use super::credentials::Credentials;
use super::door::Closing;
use super::front::Peer;
use super::patience::unread;
use super::room::{Held, UNCOUNTED};
use super::showing::Written;
use super::{App, Refusal};
use crate::hub::{Live, Look};

pub const LARGEST_BODY: usize = 64 * 1024;

/// A JSON body, whatever its content type says. No body reads as `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        let RawBody(bytes) = <RawBody>::from_request(request, state).await?;
        Ok(Self(read_json(if bytes.is_empty() { b"{}" } else { &bytes })?))
    }
}

/// For a route that needs no body, and passes over one that it can't read.
pub struct OptionalBody<T>(pub Option<T>);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for OptionalBody<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        Ok(Self(read_json(&<RawBody>::from_request(request, state).await?.0).ok()))
    }
}

/// A body as it was sent, of up to `MOST` bytes. A large one holds room in memory until its bytes are dropped.
pub struct RawBody<const MOST: usize = LARGEST_BODY>(pub Bytes);

impl<S: Send + Sync, const MOST: usize> FromRequest<S> for RawBody<MOST> {
    type Rejection = Refusal;

    async fn from_request(mut request: Request, state: &S) -> Result<Self, Refusal> {
        DefaultBodyLimit::max(MOST).apply(&mut request);
        let bytes = request.body().size_hint().exact().map_or(MOST, |bytes| bytes as usize);
        let peer = request.extensions().get::<Peer>().filter(|_| bytes > UNCOUNTED);
        let held = peer.map(|peer| Held::now(&peer.place.client.rooms, bytes.min(MOST))).transpose()?;
        let bytes =
            Bytes::from_request(request, state).await.map_err(|rejection| match rejection.status() {
                StatusCode::PAYLOAD_TOO_LARGE => {
                    ErrorCode::TooLarge.because("The request is too large: send less.")
                }
                _ => unread(&rejection),
            })?;
        Ok(Self(match held {
            Some(held) => held.with(bytes),
            None => bytes,
        }))
    }
}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        match axum::extract::Query::try_from_uri(&parts.uri) {
            Ok(query) => Ok(Self(query.0)),
            Err(rejection) => {
                Err(ErrorCode::Malformed.because(format!("{:.300}.", rejection.body_text())).into())
            }
        }
    }
}

/// The table that the path names, and a caller whose token, if they sent one, belongs there.
#[derive(Clone)]
pub struct AtTable {
    pub app: Arc<App>,
    pub client: Arc<Client>,
    pub closing: Closing,
    pub live: Arc<Live>,
    pub proof: Proof,
    pub caller: Caller,
}

/// A token decides who is calling. Without one, the player does.
#[derive(Clone, Default)]
pub struct Proof {
    token: Option<Arc<str>>,
    pub person: Option<Arc<Person>>,
}

impl Proof {
    pub async fn new(app: &App, token: Option<&str>, credentials: &Credentials) -> Result<Self, Problem> {
        let person = credentials.holder(app).await?.map(|holder| Arc::new(holder.person));
        Ok(Self { token: token.map(Arc::from), person })
    }

    /// A seat can change hands, so this is asked each time that the table is read or changed.
    pub fn caller_at(&self, table: &Table) -> Result<Caller, Problem> {
        match (&self.token, &self.person) {
            (None, Some(person)) => Ok(table.identify_player(&person.id)),
            (token, _) => table.identify(token.as_deref()),
        }
    }
}

impl FromRequestParts<Arc<App>> for AtTable {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Refusal> {
        let live = app.hub.table(&path_part(parts, "id").await).await?;
        let proof = Proof::new(app, bearer(parts)?, &Credentials::in_headers(app, &parts.headers)).await?;
        let peer = Peer::of(parts)?;
        let (client, closing) = (peer.place.client.clone(), peer.closing.clone());
        let caller = proof.caller_at(&live.read())?;
        Ok(Self { app: app.clone(), client, closing, live, proof, caller })
    }
}

impl AtTable {
    pub fn with_proof(self, proof: Proof) -> Result<Self, Problem> {
        let caller = proof.caller_at(&self.live.read())?;
        Ok(Self { caller, proof, ..self })
    }

    /// On a shared device, the player is looking whichever seat is shown.
    pub fn begin_looking(&self) -> Option<Look> {
        let seats = {
            let table = self.live.read();
            let own = self.proof.person.as_ref().and_then(|person| table.identify_player(&person.id).seat());
            table.players_among(self.caller.seat().into_iter().chain(own))
        };
        Look::begin(&self.live, seats)
    }

    /// Changes the table on the caller's behalf. Their proof is checked again, against the table that is changed.
    pub async fn change<T, F>(&self, decide: F) -> Result<T, Problem>
    where
        T: Send + 'static,
        F: Fn(&Table, &mut Draft, Caller) -> Result<T, Problem> + Send + Sync + 'static,
    {
        let (proof, before) = (self.proof.clone(), self.live.read().version());
        let decide = move |table: &Table, draft: &mut Draft| decide(table, draft, proof.caller_at(table)?);
        let answer = self.app.hub.change(&self.live, decide).await?;
        self.client.charge_for_events(self.live.read().version().saturating_sub(before));
        Ok(answer)
    }

    pub async fn change_and_view<F>(self, decide: F) -> Result<Written<wire::Table>, Refusal>
    where
        F: Fn(&Table, &mut Draft, Caller) -> Result<(), Problem> + Send + Sync + 'static,
    {
        self.change(decide).await?;
        Ok(self.answer(None, false).await?)
    }
}

/// [`AtTable`], for a caller who holds a seat. That is judged before the body is read.
pub struct AtSeat(pub AtTable);

impl FromRequestParts<Arc<App>> for AtSeat {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Refusal> {
        let at = AtTable::from_request_parts(parts, app).await?;
        at.caller.require_seat()?;
        Ok(Self(at))
    }
}

/// The seat that the path names.
pub struct SeatNumber(pub u8);

impl<S: Sync> FromRequestParts<S> for SeatNumber {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        let unknown = |_| ErrorCode::NotFound.because("There is no such seat: seats are numbered from 0.");
        path_part(parts, "seat").await.parse().map(Self).map_err(unknown).map_err(Refusal::from)
    }
}

/// The `{id}` of the path.
pub struct Named(pub String);

impl<S: Sync> FromRequestParts<S> for Named {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        Ok(Self(path_part(parts, "id").await))
    }
}

/// The last part of a path that has more after its `{id}`.
pub struct Within(pub String);

impl<S: Sync> FromRequestParts<S> for Within {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        let all = RawPathParams::from_request_parts(parts, &()).await.ok();
        Ok(Self(all.iter().flatten().last().map(|(_, value)| value.to_owned()).unwrap_or_default()))
    }
}

/// Empty if the part isn't text, which then names nothing.
pub async fn path_part(parts: &mut Parts, name: &str) -> String {
    let all = RawPathParams::from_request_parts(parts, &()).await.ok();
    all.iter().flatten().find(|&(key, _)| key == name).map(|(_, value)| value.to_owned()).unwrap_or_default()
}

fn bearer(parts: &Parts) -> Result<Option<&str>, Problem> {
    let Some(value) = parts.headers.get(header::AUTHORIZATION) else { return Ok(None) };
    match value.to_str().ok().and_then(|text| text.split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(Some(token.trim())),
        // A proxy in front may ask for a password of its own.
        Some((scheme, _)) if scheme.eq_ignore_ascii_case("basic") => Ok(None),
        _ => Err(ErrorCode::Unauthorized.because("Send the token as \"Authorization: Bearer TOKEN\".")),
    }
}
