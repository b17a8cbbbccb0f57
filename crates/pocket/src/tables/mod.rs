//! A device's tables, behind the routes that a server has for them.

mod log;
mod time;

use std::cmp::Reverse;

use crownfield_core::games::risk::retry;
use crownfield_core::games::{Setup, risk};
use crownfield_core::maps::upload_named_in;
use crownfield_core::table::{Caller, Company, Draft, Founding, Occasion, Table};
use crownfield_core::wire::page::TryAgain;
use crownfield_core::wire::players::MyTables;
use crownfield_core::wire::*;

pub use log::{Recent, put_card};
pub use time::Stopwatch;

use crate::request::{Reply, Request, needs_a_server, reply};
use crate::{OWNER, Pocket, SALT, owner};

/// How the page tells a device's table from a server's.
pub const ID_PREFIX: &str = "local-";
const AS_OWNER: &str = "cookie";
/// Every seat here is the device's, so `seat-N` opens it, and no token has to be kept.
const SEAT_PREFIX: &str = "seat-";

fn caller_at(table: &Table, request: &Request) -> Result<Caller, Problem> {
    let token = request.token.as_deref();
    let seat = token.and_then(|token| token.strip_prefix(SEAT_PREFIX)?.parse().ok());
    match seat.filter(|&seat| seat < table.setup().players) {
        Some(seat) => Ok(Caller::Seat(seat)),
        None if token == Some(AS_OWNER) => Ok(table.identify_player(OWNER)),
        None => table.identify(token),
    }
}

fn check_is_here(occupant: &str) -> Result<(), Problem> {
    if occupant == "open" || occupant.starts_with("player:") {
        return Err(
            ErrorCode::Forbidden.because("This game is kept on this device, so nobody else can join it.")
        );
    }
    Ok(())
}

impl Pocket {
    fn occasion(&self) -> Occasion {
        let [seed, fresh] = [(); 2].map(|()| self.device.random_secret());
        Occasion { now: Stopwatch::default().moment(&self.device), salt: SALT, seed, fresh }
    }

    pub(crate) async fn create(&mut self, request: &Request) -> Reply {
        let wanted: NewTable = request.body()?;
        wanted.seats.iter().try_for_each(|occupant| check_is_here(occupant))?;
        if wanted.rated == Some(true) || wanted.club.is_some() || wanted.season.is_some() {
            return Err(
                ErrorCode::Forbidden.because("A game on this device is never rated, and is in no club.")
            );
        }
        let (options, players) = (wanted.options.clone().unwrap_or_default(), wanted.seats.len());
        let setup = match upload_named_in(&wanted) {
            Some(name) => risk::setup_on_board(self.board(&name).await?, players, &options)?,
            None => Setup::new(wanted.game, players, &options)?,
        };
        reply(self.seat_owner(setup, &wanted).await?)
    }

    pub(crate) async fn try_again(&mut self, request: &Request) -> Reply {
        let wish: TryAgain = request.body()?;
        let played_with = match &wish.table {
            Some(id) => self.table(id).await.ok().map(|table| table.setup().clone()),
            None => None,
        };
        let (setup, wanted) = retry::try_again(&wish, played_with)?;
        reply(self.seat_owner(setup, &wanted).await?)
    }

    pub(crate) async fn seat_owner(&mut self, setup: Setup, wanted: &NewTable) -> Result<Created, Problem> {
        let company = Company { maker: Some(owner()), ..Company::default() };
        let (founding, created) = Founding::for_players(setup, wanted, &company, &self.occasion())?;
        Ok(Created { id: self.found(founding.with_id_prefix(ID_PREFIX)).await?, ..created })
    }

    pub(crate) async fn list_tables(&self) -> Reply {
        let mut cards = self.cards().await?;
        cards.sort_by_key(|(_, at, card)| Reverse((card.stage(OWNER) as u8, *at)));
        let tables = cards.into_iter().map(|(id, at, card)| card.shown_to(OWNER, id, at)).collect();
        reply(MyTables { tables, next: None })
    }

    pub(crate) async fn at_table(
        &mut self,
        method: &str,
        id: &str,
        route: &[&str],
        request: &Request,
    ) -> Reply {
        match (method, route) {
            ("GET", []) => {
                let Reading { since, after, .. } = request.query()?;
                return self.show(id, request, after.or(since)).await;
            }
            ("GET", ["record"]) => return Ok(self.table(id).await?.record()?.into()),
            ("GET", ["map"]) => {
                let map = self.table(id).await?.setup().board.as_ref().map(|board| board.to_wire());
                return reply(
                    map.ok_or_else(|| ErrorCode::NotFound.because("Only a Risk table has a map."))?,
                );
            }
            ("GET", ["hint"]) => return self.hint(id, request).await,
            ("POST", ["rematch"]) => self.rematch(id, request).await?,
            ("POST", _) => self.change(id, &|table, draft| decide(table, draft, route, request)).await?,
            _ => return needs_a_server(),
        }
        self.show(id, request, None).await
    }

    async fn show(&mut self, id: &str, request: &Request, events_after: Option<u32>) -> Reply {
        let now = self.stopwatch(id).await?.moment(&self.device);
        let table = self.table(id).await?;
        let mut view = table.view(caller_at(table, request)?, events_after, now.running);
        view.seats.iter_mut().for_each(|seat| seat.connected = seat.kind == SeatKind::Human);
        view.rewound = events_after.is_some_and(|seen| seen > view.version).then_some(true);
        reply(view)
    }

    async fn hint(&mut self, id: &str, request: &Request) -> Reply {
        let table = self.table(id).await?;
        let (question, game) = (table.hint_question(caller_at(table, request)?)?, table.setup().game);
        let hint = question.hint(&self.aids_for(game).await?);
        reply(hint.ok_or_else(|| ErrorCode::Conflict.because("There is nothing to hint at just now."))?)
    }

    async fn rematch(&mut self, id: &str, request: &Request) -> Result<(), Problem> {
        let occasion = self.occasion();
        let table = self.table(id).await?;
        let caller = caller_at(table, request)?;
        let founding = table.rematch(caller, &request.body()?, &occasion)?.with_id_prefix(ID_PREFIX);
        let next = founding.table.id().to_owned();
        match self.found(founding).await {
            // Another tab has just asked, with the seats the other way round.
            Ok(_) | Err(Problem { error: ErrorCode::Conflict, .. }) => {}
            Err(problem) => return Err(problem),
        }
        self.change(id, &|_, draft| draft.announce_rematch(caller, &next)).await
    }
}

fn decide(table: &Table, draft: &mut Draft, route: &[&str], request: &Request) -> Result<(), Problem> {
    let caller = caller_at(table, request)?;
    match route {
        ["actions"] => table.act(draft, caller, &request.body()?),
        ["batch"] => table.act_in_order(draft, caller, &request.body()?),
        ["votes"] => table.vote(draft, caller, &request.body()?),
        ["redo"] => table.redo(draft, caller, &request.body()?),
        ["pause"] => table.pause(draft, caller, &request.body()?),
        ["profile"] => table.change_profile(draft, caller, &request.body()?),
        ["chat"] => table.say(draft, caller, &request.body()?),
        ["contribute"] => draft.contribute(caller, &request.body::<Contribute>()?.randomness),
        ["start"] => draft.start(caller),
        ["accept"] => draft.accept(caller),
        ["finish-setup"] => draft.finish_setup(caller),
        ["seats", seat] => {
            let (seat, change) = (seat.parse().unwrap_or(u8::MAX), request.body::<SeatChange>()?);
            draft.check_may_manage(caller, seat).and(check_is_here(&change.player))?;
            table.change_seat(draft, caller, seat, &change)
        }
        _ => needs_a_server().map(drop),
    }
}
