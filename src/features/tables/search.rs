//! The ways to a table: setting one up, a link, a code, and a rematch.

use std::sync::Arc;

use bevy::prelude::*;
use halma_protocol::{Link, LinkError, NewTable, ROOM_CODE_LENGTH, TableLink};
use halma_text::say;

use super::{
    commands::{TableCommand, asking_name},
    file::{KnownTable, as_user},
    requests::{persist, read},
    visit::{Context, Visit},
    words,
};
use crate::{
    game::{Connection, HostTable, LastSetups, OpenRoom, OpenTableLink},
    services::{
        api::{ApiError, Client},
        frames::Step,
        jobs::{Job, finished},
        server::Server,
        speech::{Notices, Subject},
    },
    ui::{Action, AskText, TextKind},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FindTable>()
        .init_resource::<TableSearch>()
        .add_systems(Update, start_search.in_set(Step::Act));
}

/// Goes to a table, which the server must first open or find.
#[derive(Message, Clone)]
pub(super) enum FindTable {
    /// A new table, with the host's name.
    New(NewTable, String),
    Link(TableLink),
    Code(String),
}

/// The running request for a table, and what it is looking for.
#[derive(Resource, Default)]
pub(super) struct TableSearch {
    job: Option<Job<Result<KnownTable, ApiError>>>,
    what: Option<FindTable>,
}

/// Turns a character into ASCII. A Chinese or Japanese input method may give full-width letters, and a long
/// vowel's mark for a dash.
fn half_width(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((u32::from(symbol) - u32::from('！')) as u8 + b'!'),
        'ー' => '-',
        _ => symbol,
    }
}

pub(super) fn asking_code(text: String) -> AskText {
    let accept = |typed: &str| {
        let code: String = typed.chars().map(half_width).filter(|symbol| symbol.is_alphanumeric()).collect();
        match Link::find(typed) {
            Ok(Link::Table(link)) => Ok(FindTable::Link(link).into()),
            Ok(Link::Room(link)) => Ok(OpenRoom::Link(link).into()),
            Err(LinkError::DamagedTable) => Err(say!(table_link_damaged)),
            _ if code.is_ascii() && code.len() == ROOM_CODE_LENGTH => Ok(OpenRoom::Code(code).into()),
            _ if code.is_ascii() && (4..=12).contains(&code.len()) => Ok(FindTable::Code(code).into()),
            _ => Err(say!(code_malformed)),
        }
    };
    AskText { kind: TextKind::Short, title: say!(code_question), text, accept: Arc::new(accept) }
}

/// The servers to ask for what a link names: the game's own, and then the link's site.
pub(super) fn servers_for(server: &Server, site: Option<&str>) -> Vec<String> {
    let site = site.map(|site| site.trim_end_matches("index.html").trim_end_matches('/').to_owned());
    let mut addresses: Vec<_> = server.address.clone().into_iter().chain(site).collect();
    addresses.dedup();
    addresses
}

/// Fetches a link's table. A link's site may be the server, or only the game's page. Its key is shown only to
/// the one that has the table.
async fn by_link(users: Vec<Client>, TableLink { id, key, .. }: TableLink) -> Result<KnownTable, ApiError> {
    let mut error = ApiError::NoServer;
    for user in users {
        match persist(|| user.table(&id, None)).await.and_then(read) {
            Ok(state) if key.is_none() => return Ok(KnownTable::new(user.server, key, state)),
            Ok(_) => {
                let seated = Client { token: key.clone(), ..user };
                let state = read(persist(|| seated.table(&id, None)).await?)?;
                return Ok(KnownTable::new(seated.server, key.filter(|_| state.you.is_some()), state));
            }
            Err(this) if error == ApiError::NoServer => error = this,
            Err(_) => {}
        }
    }
    Err(error)
}

async fn find(what: FindTable, users: Vec<Client>) -> Result<KnownTable, ApiError> {
    let user = users.first().ok_or(ApiError::NoServer)?.clone();
    let table = match what {
        FindTable::Link(link) => return by_link(users, link).await,
        FindTable::New(table, _) => persist(|| user.new_table(&table)).await?,
        FindTable::Code(code) => persist(|| user.table_by_code(&code)).await?,
    };
    Ok(KnownTable::new(user.server, None, read(table)?))
}

fn start_search(
    mut commands: Commands,
    (mut searches, mut links, mut hosts): (
        MessageReader<FindTable>,
        MessageReader<OpenTableLink>,
        MessageReader<HostTable>,
    ),
    (context, setups): (Context, Res<LastSetups>),
    mut search: ResMut<TableSearch>,
    mut asks: MessageWriter<AskText>,
) {
    if let Some(HostTable(table)) = hosts.read().last().cloned() {
        asks.write(asking_name(&context.server, &setups, move |name| {
            FindTable::New(table.clone(), name).into()
        }));
    }
    let Some(what) =
        searches.read().cloned().chain(links.read().map(|link| FindTable::Link(link.0.clone()))).last()
    else {
        return;
    };
    let mut addresses = servers_for(&context.server, None);
    if let FindTable::Link(link) = &what {
        let is_enough =
            |known: &&KnownTable| known.is_seated() || (link.key.is_none() && known.removed_at.is_none());
        if context.tables.get(&link.id).filter(is_enough).is_some() {
            search.job = None;
            return commands.insert_resource(Visit::at(link.id.clone(), Connection::Opening));
        }
        addresses = servers_for(&context.server, link.site.as_deref());
    }
    let users = addresses.iter().map(|address| as_user(address, &context.server)).collect();
    *search =
        TableSearch { job: Some(context.mailbox.jobs.run(find(what.clone(), users))), what: Some(what) };
    commands.insert_resource(Visit::Searching);
}

pub(super) fn arrive(
    mut commands: Commands,
    mut context: Context,
    mut search: ResMut<TableSearch>,
    mut notices: ResMut<Notices>,
) {
    let Some((found, what)) = finished(&mut search.job).zip(search.what.clone()) else { return };
    if !matches!(context.visit.as_deref(), Some(Visit::Searching)) {
        return;
    }
    let known = match found {
        Ok(known) => known,
        Err(error) => {
            let (why, again): (_, Option<Action>) = match (what, error.is("not_found")) {
                (FindTable::Code(code), true) => (say!(code_unknown), Some(asking_code(code).into())),
                (FindTable::Code(_), _) if error.is("too_many") => (say!(codes_too_many), None),
                (FindTable::Link(_), true) => (say!(table_unknown), None),
                (what, _) => (words::explain(&error), error.is_transient().then(|| what.into())),
            };
            return commands.insert_resource(Visit::Failed(why, again));
        }
    };
    commands.insert_resource(Visit::at(known.state.id.clone(), Connection::Live));
    match what {
        FindTable::New(_, name) => _ = commands.write_message(TableCommand::Sit(name)),
        FindTable::Link(link) if link.key.is_some() && known.key.is_none() => {
            let why = if link.has_cut_key() { say!(seat_link_damaged) } else { say!(seat_link_stale) };
            notices.post(Subject::Table(known.state.id.clone()), why)
        }
        _ => {}
    }
    context.come_to(known);
}
