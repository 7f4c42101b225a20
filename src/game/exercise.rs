//! The loop that lessons, puzzles and retries share: it takes moves from the board, has the exercise judge them,
//! shows the result and keeps a bookmark.

use bevy::{ecs::component::Mutable, prelude::*};
use halma_art::Effect;
use halma_match::{Command, Match};
use halma_rules::{Move, Player, Position, Seat};
use halma_text::Phrase;

use super::{
    menu,
    presentation::{self, Attempts},
    words,
};
use crate::{
    board::{
        self, AtRest, BoardModel, Cue, PanelSpace, Route,
        panel::{self, Panel},
    },
    services::{
        audio::PlaySound,
        frames::Step,
        speech::Announcement,
        storage::Storage,
        unfinished::{self, Bookmark, Unfinished},
    },
    ui::{
        Action, AddViews, Dialog, Element, Icon, Navigate, Screen, View,
        element::{column, icon, paragraph, row},
        theme::{BODY, CARD_RADIUS, PAPER, SMALL, TAP},
        touchable::Stroke,
        widgets::{disc, enabled_if, loud, tool},
    },
};

/// The room that a task has under the board.
const TASK_HEIGHT: f32 = 104.0;
/// The first hint shows the piece, and the second shows the move.
pub(crate) const MOST_HINTS: u8 = 2;

/// A lesson, a puzzle or the retry of a mistake. The one that is open is a resource.
pub(crate) trait Exercise: Resource<Mutability = Mutable> + Sized {
    type Bookmark: Bookmark;
    const SCREEN: Screen;
    const MENU: Dialog;
    /// Whether the exercise also judges moves that the rules refuse. If not, the loop explains the rule.
    const JUDGES_REFUSED_MOVES: bool = false;

    /// Sets up the exercise that `key` names, as far on as its bookmark says.
    fn open(key: &str, bookmark: Option<&Self::Bookmark>, world: &World) -> Option<Self>;

    /// The key that it is stored under, its bookmark, and whether it should go on from there when next chosen.
    fn bookmark(&self) -> (String, Self::Bookmark, bool);

    /// The game on the board, or `None` while the exercise is still being made.
    fn game(&self) -> Option<&Match>;

    fn model(&self) -> Option<BoardModel>;

    /// What a screen reader says when the board appears.
    fn introduction(&self) -> Option<Phrase>;

    /// Does what the player asks, and sends the cues and announcements that go with it.
    fn obey(&mut self, command: ExerciseCommand, commands: &mut Commands);

    /// Whether the game's pieces are kept from the player, and so from a screen reader too.
    fn hides_pieces(&self) -> bool {
        false
    }

    /// Whether the pieces should celebrate, once they have landed.
    fn is_won(&self) -> bool {
        false
    }
}

/// Opens the exercise of this screen that has this key, where the player left it.
#[derive(Message, Clone)]
pub(crate) struct StartExercise(pub(crate) Screen, pub(crate) String);

/// What the player can do in an exercise. An exercise ignores those that it does not offer.
#[derive(Message, Clone, Copy, PartialEq)]
pub(crate) enum ExerciseCommand {
    Move(Move),
    Hint,
    Undo,
    Restart,
}

#[derive(Message, Clone)]
struct ReadBoard;

/// Runs one kind of exercise on its screen, which `describe` makes with [`screen`].
pub(crate) fn add<E: Exercise>(app: &mut App, describe: fn(&View) -> Element) {
    app.add_plugins(unfinished::plugin::<E::Bookmark>);
    if let Some((key, bookmark)) = app.world().resource::<Unfinished<E::Bookmark>>().open()
        && let Some(exercise) = E::open(key, Some(bookmark), app.world())
    {
        app.insert_resource(exercise);
    }
    app.add_screen_of::<E>(E::SCREEN, describe).add_dialog(E::MENU, |view| {
        Some(menu::describe(view, view.find::<E>()?.game()?.variant(), None, Vec::new()))
    });
    app.add_message::<StartExercise>().add_message::<ExerciseCommand>().add_message::<ReadBoard>();
    app.add_systems(Update, start::<E>.in_set(Step::Apply)).add_systems(OnExit(E::SCREEN), board::clear);
    let systems = (obey::<E>.in_set(Step::Act), (keep::<E>, show::<E>).in_set(Step::React));
    app.add_systems(Update, systems.distributive_run_if(in_state(E::SCREEN)));
}

fn start<E: Exercise>(mut commands: Commands, mut starts: MessageReader<StartExercise>, world: &World) {
    if let Some(StartExercise(_, key)) = starts.read().filter(|start| start.0 == E::SCREEN).last()
        && let Some(exercise) = E::open(key, world.resource::<Unfinished<E::Bookmark>>().get(key), world)
    {
        commands.write_message(Navigate::To(E::SCREEN)).insert_resource(exercise);
    }
}

fn obey<E: Exercise>(
    mut commands: Commands,
    mut exercise: ResMut<E>,
    mut attempts: Attempts,
    (mut orders, mut readings): (MessageReader<ExerciseCommand>, MessageReader<ReadBoard>),
) {
    let Some(game) = exercise.game() else { return };
    if readings.read().count() > 0 && !exercise.hides_pieces() {
        commands.write_message(Announcement(words::whole_board(game, game.position())));
    }
    let tried = if E::JUDGES_REFUSED_MOVES { attempts.tried_move(game) } else { attempts.allowed_move(game) };
    if let Some(mv) = tried {
        attempts.clear_note();
        exercise.obey(ExerciseCommand::Move(mv), &mut commands);
    }
    if let Some(&order) = orders.read().last() {
        exercise.obey(order, &mut commands);
    }
}

fn keep<E: Exercise>(
    exercise: Res<E>,
    mut unfinished: ResMut<Unfinished<E::Bookmark>>,
    storage: Res<Storage>,
) {
    if exercise.is_changed() {
        let (key, bookmark, is_under_way) = exercise.bookmark();
        unfinished.mark(key, bookmark, is_under_way, &storage);
    }
}

fn show<E: Exercise>(
    mut commands: Commands,
    (exercise, shown, at_rest): (Res<E>, Option<Res<BoardModel>>, Res<AtRest>),
    mut has_celebrated: Local<bool>,
) {
    if shown.is_none() || exercise.is_changed() {
        let Some(model) = exercise.model() else { return };
        commands.insert_resource(model);
        // An exercise that is won when it appears had its celebration before.
        *has_celebrated = exercise.is_won() && (*has_celebrated || shown.is_none());
        if shown.is_none()
            && let Some(words) = exercise.introduction()
        {
            commands.write_message(Announcement(words));
        }
    } else if at_rest.0 && !*has_celebrated && exercise.is_won() {
        *has_celebrated = true;
        commands.write_message(Cue::Celebrate(Seat::A)).write_message(Cue::Fireworks(Seat::A));
        commands.write_message(PlaySound::from(Effect::Win));
    }
}

/// The position that an exercise sets, and the moves that the player has made from it.
pub(crate) struct ExerciseGame {
    pub(crate) start: Match,
    pub(crate) now: Match,
    last_move: Option<(Seat, Route)>,
}

impl ExerciseGame {
    pub(crate) fn new(start: Match) -> Self {
        Self { now: start.clone(), start, last_move: None }
    }

    /// A game from `position` in which the player moves for every seat.
    pub(crate) fn from_position(position: Position) -> Self {
        Self::new(Match::start(position, vec![Player::Person], 0))
    }

    /// The moves made since the start.
    pub(crate) fn moves(&self) -> Vec<Move> {
        self.now.game().turns()[self.start.game().turns().len()..].iter().map(|turn| turn.mv).collect()
    }

    /// Makes the move and gives its route, or `None` if the rules refuse it.
    pub(crate) fn play(&mut self, mv: Move) -> Option<Route> {
        let (seat, route) = (self.now.to_move()?, self.now.position().route(mv)?);
        self.now.apply(seat, Command::Move(mv)).ok()?;
        self.last_move = Some((seat, route.clone()));
        Some(route)
    }

    /// Has the board play out the last move, and a screen reader tell it.
    pub(crate) fn show_last_move(&self, commands: &mut Commands) {
        if let Some((seat, route)) = &self.last_move {
            commands.write_message(Announcement(words::moved(&self.now, *seat, route)));
            commands.write_message(Cue::Travel(route.clone()));
        }
    }

    /// Takes back all but the first `kept` moves.
    pub(crate) fn go_back(&mut self, kept: usize) {
        let before = std::mem::replace(self, Self::new(self.start.clone()));
        before.moves().into_iter().take(kept).for_each(|mv| _ = self.play(mv));
    }

    /// The board as it stands, with the trail of the last move.
    pub(crate) fn model(&self, takes_moves: bool) -> BoardModel {
        let model = match takes_moves {
            true => presentation::playable(&self.now),
            false => presentation::still(&self.now, self.now.position()),
        };
        BoardModel { trails: self.last_move.iter().cloned().collect(), ..model }
    }
}

/// The panel of an exercise with this `task`. The caller sets its headline, detail and tools.
pub(crate) fn panel(view: &View, title: Phrase, task: Phrase, is_solved: bool) -> Panel {
    let size = if PanelSpace::of(view).is_ample() { BODY } else { SMALL };
    let words =
        column(0.0).grow().child(paragraph(task, if view.viewport().size.y >= 700.0 { BODY } else { size }));
    let tick = is_solved.then(|| loud(disc(icon(Icon::Check, 18.0))));
    let body = Some(
        row(12.0)
            .padding(16.0, 10.0)
            .at_least(TAP + 16.0)
            .fill(PAPER, CARD_RADIUS)
            .children(tick)
            .child(words),
    );
    Panel { title: Some(title), body, body_height: TASK_HEIGHT, takes_moves: true, ..default() }
}

/// The whole screen of an exercise.
pub(crate) fn screen<E: Exercise>(view: &View, panel: Panel) -> Element {
    panel::around_board(view, panel, E::MENU).on_key(Stroke::Letter('b'), ReadBoard)
}

pub(crate) fn hint_tool(words: Phrase, is_enabled: bool) -> Element {
    enabled_if(is_enabled, tool(Icon::Hint, words, ExerciseCommand::Hint))
}

/// The tool that leads on from exercise `number`. That is in its id, so a double tap does not skip the next one too.
pub(crate) fn next_tool(words: Phrase, number: usize, action: impl Into<Action>) -> Element {
    let id = format!("{}/{number}", words.id());
    tool(Icon::Next, words, action).id(id)
}
