//! Whatever is too many for nodes, as `MultiMesh` buffers.

mod layer;
mod shots;

pub use layer::{Instance, Layer, instance};
pub use shots::{ShotBuffers, bolt_looks};
