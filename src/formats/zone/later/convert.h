// From the structs of World at War, Black Ops and Modern Warfare 2 to the engine's assets. Their layouts use
// CoD4's names where a field means the same, so that CoD4's readers do much of the work.
#pragma once

#include <span>

#include "assets/bundle.h"
#include "formats/zone/container.h"
#include "formats/zone/record.h"

namespace oiw::formats::zone::later {

// Validates the asset and adds it to the bundle, if it is of a kind that is converted.
void readAsset(const Record& record, Game game, assets::Bundle& bundle);

// The same for what maps are made of, and for their scripts, effects and sounds. A world brings its clip map
// and entities, from among `zoneAssets`.
void readSceneryAsset(const Record& record, std::span<const Record> zoneAssets, Game game,
                      assets::Bundle& bundle);
void readMap(const Record& world, std::span<const Record> zoneAssets, Game game, assets::Bundle& bundle);

// Parts of a map. None is validated.
assets::ClipMap readClipMap(const Record& record, Game game);
// Modern Warfare 2's triggers become models of the clip map, and entities name those.
void adoptTriggers(const Record& triggers, assets::ClipMap& map, assets::MapEntities& entities);
// Black Ops' `glasses` or Modern Warfare 2's `fxworld`. The world and the clip map must have equally many
// models.
void adoptGlass(const Record& glass, assets::GfxWorld& world, assets::ClipMap& map,
                assets::MapEntities& entities);
// Gives the world Black Ops' lightmaps, light grid, lamps and sun on CoD4's scale.
void adoptLinearLight(const Record& record, const Record& commonWorld, assets::GfxWorld& world,
                      std::vector<assets::Image>& images);

uint32_t ourSurfaceFlags(uint32_t flags, Game game);

assets::Model readModel(const Record& record, Game game);
assets::Weapon readWeapon(const Record& record, Game game);
assets::Effect readEffect(const Record& record, Game game);

// World at War's.
assets::Menu readMenu(const Record& record);
// Its curves, and its buses as a table.
void readSoundSettings(const Record& record, assets::Bundle& bundle);

// World at War's and Modern Warfare 2's. The former's bus goes into a table of the bundle.
void readSoundAlias(const Record& record, Game game, assets::Bundle& bundle);
assets::LoadedSound readLoadedSound(const Record& record);
// Black Ops' aliases and loaded sounds.
void readSoundBank(const Record& record, assets::Bundle& bundle);

}  // namespace oiw::formats::zone::later
