// The steps of reading a .d3dbsp, each in a file of its own.
#pragma once

#include <span>
#include <vector>

#include "assets/clip_map.h"
#include "assets/entities.h"
#include "assets/gfx_world.h"
#include "assets/image.h"
#include "formats/bsp/lumps.h"

namespace oiw::formats::bsp {

assets::ClipMap readCollision(const Lumps& lumps);

// Vertices, indices, surfaces with their materials, and brush models.
void readGeometry(const Lumps& lumps, assets::GfxWorld& world);

// Lightmaps, the light grid and primary lights. Follows readGeometry.
void readLighting(const Lumps& lumps, assets::GfxWorld& world, std::vector<assets::Image>& images);

// The map compiler leaves the lightmaps black, and a separate program fills them.
bool wasLit(const Lumps& lumps);

// Follows readGeometry.
void readProbes(const Lumps& lumps, assets::GfxWorld& world, std::vector<assets::Image>& images);

// The sun and the static models. Follows readLighting and readProbes.
void placeEntities(std::span<const assets::Entity> entities, assets::GfxWorld& world);

// Whether linking would leave this entity out of the zone's entity string.
bool isCompiledIn(const assets::Entity& entity);

}  // namespace oiw::formats::bsp
