// Between CoD4's structs and the engine's assets. The readers take a Record of the matching struct, and the
// writers fill a Draft of it whose name is already set.
#pragma once

#include <span>

#include "assets/bundle.h"
#include "formats/zone/draft.h"
#include "formats/zone/record.h"

namespace oiw::formats::zone::iw3 {

// `records` are a zone's assets without its references. What comes back has been validated.
assets::Bundle readBundle(std::span<const Record> records);
void writeBundle(const assets::Bundle& bundle, ZoneDraft& zone);

assets::Image readImage(const Record& record);
assets::Material readMaterial(const Record& record);
assets::Model readModel(const Record& record);
assets::Animation readAnimation(const Record& record);
assets::Weapon readWeapon(const Record& record);
assets::Font readFont(const Record& record);
assets::RawFile readRawFile(const Record& record);
assets::StringTable readStringTable(const Record& record);
assets::MapEntities readMapEntities(const Record& record);
assets::ClipMap readClipMap(const Record& record);
std::vector<assets::PrimaryLight> readPrimaryLights(const Record& commonWorld);
assets::GfxWorld readWorld(const Record& record, std::vector<assets::PrimaryLight> lights);

void write(const assets::Image& image, const Draft& draft);
void write(const assets::Material& material, const Draft& draft);
void write(const assets::Model& model, const Draft& draft);
void write(const assets::Animation& animation, const Draft& draft);
void write(const assets::Weapon& weapon, const Draft& draft);
void write(const assets::Font& font, const Draft& draft);
void write(const assets::RawFile& file, const Draft& draft);
void write(const assets::StringTable& table, const Draft& draft);

// Models and animations keep a rotation as x, y, z and w in 32767ths.
using PackedQuat = std::array<int16_t, 4>;
Quat unpackQuat(PackedQuat packed);
PackedQuat packQuat(Quat rotation);

// The fields `mins` and `maxs`.
Bounds readBounds(const Record& record);

}  // namespace oiw::formats::zone::iw3
