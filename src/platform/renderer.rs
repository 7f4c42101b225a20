//! Bevy's own renderer, which every platform but the web uses: the card that it asks for, and what each system's
//! drivers must be spared.

use bevy::{
    asset::RenderAssetUsages,
    camera::visibility::NoFrustumCulling,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
    render::{
        RenderPlugin,
        renderer::RenderDevice,
        settings::{PowerPreference, WgpuFeatures, WgpuSettings},
    },
};

use super::{texture_limit::TextureLimit, warped::Warped};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(make_mesh).add_systems(Startup, note_limit.run_if(resource_exists::<RenderDevice>));
    // Every edge is already smooth in its picture, and MSAA crashes some phones' drivers.
    app.add_observer(|added: On<Add, Camera2d>, mut commands: Commands| {
        commands.entity(added.entity).insert(Msaa::Off);
    });
}

fn note_limit(mut commands: Commands, device: Res<RenderDevice>) {
    commands.insert_resource(TextureLimit(device.limits().max_texture_dimension_2d));
}

fn make_mesh(
    added: On<Add, Warped>,
    mut commands: Commands,
    warped: Query<&Warped>,
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<ColorMaterial>>),
) {
    let Ok(Warped { image, opacity, places }) = warped.get(added.entity) else { return };
    let places: Vec<_> = places.iter().map(|at| at.extend(0.0)).collect();
    let triangles = Warped::squares().flat_map(|[a, b, c, d]| [a, d, b, b, d, c]);
    let mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, places)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, Warped::knots().collect::<Vec<_>>())
        .with_inserted_indices(Indices::U16(triangles.collect()));
    let material = ColorMaterial { color: Color::WHITE.with_alpha(*opacity), ..image.clone().into() };
    let drawn = (Mesh2d(meshes.add(mesh)), MeshMaterial2d(materials.add(material)), NoFrustumCulling);
    commands.entity(added.entity).insert(drawn);
}

pub(super) fn renderer() -> RenderPlugin {
    // With this feature Bevy compiles compute shaders for culling, on which PowerVR's drivers abort. Sprites
    // do not use them.
    let disabled_features = cfg!(target_os = "android").then_some(WgpuFeatures::INDIRECT_FIRST_INSTANCE);
    // Bevy's choice would wake a laptop's second card, which sprites do not need.
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    let settings = WgpuSettings { disabled_features, power_preference, ..default() };
    // The game sleeps when idle, so a pipeline that was finished later would never be seen.
    RenderPlugin { render_creation: settings.into(), synchronous_pipeline_compilation: true, ..default() }
}

#[cfg(test)]
mod tests {
    use bevy::render::settings::RenderCreation;

    use super::*;

    #[test]
    fn the_card_that_saves_power_is_asked_for() {
        let RenderCreation::Automatic(settings) = renderer().render_creation else { panic!("no settings") };
        assert_eq!(settings.power_preference, PowerPreference::LowPower);
    }
}
