use suns_sim::Game;
#[derive(Clone, Copy)]
pub enum Skill { Typical }
pub struct Autopilot;
impl Autopilot {
    pub fn new(_: Skill, _: u64) -> Self { Self }
    pub fn drive(&mut self, _: &mut Game) {}
}
