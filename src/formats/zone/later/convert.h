// From the structs of World at War, Black Ops and Modern Warfare 2 to the engine's assets. Their layouts use
// CoD4's names where a field means the same, so that CoD4's readers do much of the work.
#pragma once

#include "assets/bundle.h"
#include "formats/zone/container.h"
#include "formats/zone/record.h"

namespace oiw::formats::zone::later {

// Validates the asset and adds it to the bundle, if it is of a kind that is converted.
void readAsset(const Record& record, Game game, assets::Bundle& bundle);

assets::Model readModel(const Record& record);
assets::Weapon readWeapon(const Record& record, Game game);

// World at War's and Modern Warfare 2's.
assets::SoundAlias readSoundAlias(const Record& record);
assets::LoadedSound readLoadedSound(const Record& record);
// Black Ops' aliases and loaded sounds.
void readSoundBank(const Record& record, assets::Bundle& bundle);

}  // namespace oiw::formats::zone::later
