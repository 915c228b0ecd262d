// Looking down a weapon's sights: the zoom, and a sniper scope's picture in either of its styles.
#pragma once

#include "assets/weapon.h"
#include "render/frame.h"

namespace oiw::scene {

enum class ScopeStyle : uint8_t {
    Classic,  // the whole view zooms, behind the scope's picture
    Lens,     // the view stays a rifle's, and a lens in its middle magnifies as much as the classic style
};

// How far the zoom has come, from 0 to 1. It takes only the last part of the way to the eye, and the first
// part of the way back.
float zoomShare(const assets::Weapon& weapon, float aim, bool rising);

// Whether the eye is in the weapon's scope, where the gun is not drawn.
bool isInScope(const assets::Weapon& weapon, float zoom);

// The view's field of view when fully aimed. Like `fov` it is degrees across a 4:3 picture.
float aimedFov(const assets::Weapon& weapon, ScopeStyle style, float fov, uint8_t zoomStep = 0);

// Adds the weapon's scope to a view whose camera is set. `picture` is its overlay material.
void drawScope(const assets::Weapon& weapon, render::MaterialHandle picture, ScopeStyle style, float fov,
               render::View& view, std::vector<render::OverlayQuad>& overlay, uint8_t zoomStep = 0);

// What a thermal scope does to the view. Soldiers are then drawn with `bodyHeat` added to their light.
void seeHeat(render::View& view);
inline constexpr Vec3 bodyHeat{12};

}  // namespace oiw::scene
