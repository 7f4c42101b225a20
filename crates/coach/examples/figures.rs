//! The figures in `docs/coach.md`: `figures review|hints GAMES RULESET…`. With `SHOW` set it lists each case.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use halma_coach::{Reason, why_better, why_good};
use halma_engine::{SMALLEST_MISTAKE, appraise, choose_move, continuation, hint};
use halma_rules::{Game, Level, Move, Position, Ruleset};

static NEVER: AtomicBool = AtomicBool::new(false);
const ROUNDS: u32 = 40;
/// The reasons were tuned on games with lower seeds.
const FIRST_SEED: u64 = 100;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [task, games, names @ ..] = &arguments[..] else {
        return eprintln!("usage: figures review|hints GAMES RULESET…, as in star2+long or halma8/solo");
    };
    for name in names {
        let rules: Ruleset = name.trim_end_matches("/solo").parse().expect("a ruleset");
        let start = if name.ends_with("/solo") { Position::solo(rules) } else { Position::start(rules) };
        let games: Vec<Game> =
            (FIRST_SEED..).take(games.parse().expect("a number")).map(|seed| play(&start, seed)).collect();
        println!("{name}");
        if task == "hints" { hints(&games) } else { review(&games) }
    }
}

/// Easy plays the games with even seeds, and Normal the others.
fn play(start: &Position, seed: u64) -> Game {
    let level = if seed.is_multiple_of(2) { Level::EASY } else { Level::NORMAL };
    let mut game = Game::new(start.clone());
    while let Some(mv) = choose_move(&game, level, seed, &NEVER) {
        game.play(mv).unwrap();
    }
    game
}

/// The game before each of its turns, and the move played.
fn turns(game: &Game) -> impl Iterator<Item = (Game, Move)> {
    game.turns().iter().scan(Game::new(game.start().clone()), |game, turn| {
        let before = game.clone();
        game.play(turn.mv).unwrap();
        Some((before, turn.mv))
    })
}

fn review(games: &[Game]) {
    let (mut reasons, mut analyses, mut lines) = (Reasons::default(), Times::default(), Times::default());
    for game in games {
        let mut appraisals = Times::default();
        for (before, played) in turns(game) {
            let mut after = before.clone();
            after.play(played).unwrap();
            let judge = || appraise(&after, &NEVER).unwrap();
            let appraisal = if before.position().round() <= ROUNDS { appraisals.of(judge) } else { judge() };
            if let Some(better) = appraisal.correction() {
                let position = before.position();
                reasons.add(position, &[played, better], &|| why_better(position, played, better));
                if reasons.cases.is_multiple_of(4) {
                    lines.of(|| continuation(&before, better, &NEVER));
                }
            }
        }
        analyses.0.push(appraisals.0.iter().sum());
    }
    reasons.print("mistakes");
    analyses.print("the first 40 rounds");
    lines.print("a continuation");
}

fn hints(games: &[Game]) {
    let (mut reasons, mut departures, mut blamed) = (Reasons::default(), 0, 0);
    for (mut game, _) in games.iter().flat_map(turns).step_by(7) {
        let (advised, position) = (hint(&game, 1, &NEVER).unwrap(), game.position());
        if choose_move(&game, Level::EXPERT, 1, &NEVER) != Some(advised) {
            departures += 1;
            println!("  not Expert's move in {position}");
        }
        reasons.add(position, &[advised], &|| why_good(position, advised));
        game.play(advised).unwrap();
        blamed += usize::from(appraise(&game, &NEVER).unwrap().loss >= SMALLEST_MISTAKE);
    }
    reasons.print("hints");
    println!("  {departures} are not Expert's move, and review blames {blamed}");
}

#[derive(Default)]
struct Reasons {
    cases: usize,
    by_name: BTreeMap<String, usize>,
    time: Duration,
}

impl Reasons {
    fn add(&mut self, position: &Position, moves: &[Move], why: &dyn Fn() -> Option<Reason>) {
        let start = Instant::now();
        let reason = why();
        self.time += start.elapsed();
        self.cases += 1;
        if std::env::var_os("SHOW").is_some() {
            let moves: Vec<String> = moves.iter().map(|&mv| position.move_text(mv)).collect();
            println!("{} | {position} | {} | {reason:?}", position.ruleset(), moves.join(" "));
        }
        if let Some(reason) = reason {
            let name = format!("{reason:?}").chars().take_while(char::is_ascii_alphabetic).collect();
            *self.by_name.entry(name).or_default() += 1;
        }
    }

    fn print(&self, what: &str) {
        let (given, cases) = (self.by_name.values().sum::<usize>(), self.cases.max(1));
        let (share, each) = (100 * given / cases, self.time / cases as u32);
        println!("  {given} of {} {what} have a reason ({share}%), in {each:.1?} each", self.cases);
        println!("  {:?}", self.by_name);
    }
}

#[derive(Default)]
struct Times(Vec<Duration>);

impl Times {
    fn of<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let (cpu, clock) = (cpu_time(), Instant::now());
        let result = work();
        self.0.push(cpu_time().zip(cpu).map_or(clock.elapsed(), |(end, start)| end - start));
        result
    }

    fn print(&self, what: &str) {
        let mean = self.0.iter().sum::<Duration>() / self.0.len().max(1) as u32;
        println!("  {what}: mean {mean:.1?}, slowest {:.1?}", self.0.iter().max().unwrap_or(&mean));
    }
}

/// This thread's processor time, where Linux tells it, so that a busy machine does not count. It is good to a
/// few milliseconds.
fn cpu_time() -> Option<Duration> {
    let text = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    text.split(' ').next()?.parse().ok().map(Duration::from_nanos)
}
