// Between CoD4's structs and the engine's assets. The readers take a Record of the matching struct, and the
// writers fill a Draft of it whose name is already set.
#pragma once

#include <span>

#include "assets/bundle.h"
#include "formats/zone/exchange.h"

namespace oiw::formats::zone::iw3 {

// Validates the asset and adds it to the bundle. `zoneAssets` are all of its zone's, without the references.
void readAsset(const Record& record, std::span<const Record> zoneAssets, assets::Bundle& bundle);
void writeBundle(const assets::Bundle& bundle, ZoneDraft& zone);

// Which of a material's techniques these are.
struct LitTechniques {
    uint32_t lit = 7;
    uint32_t sunlit = 8;
};

assets::Image readImage(const Record& record);
assets::Material readMaterial(const Record& record, LitTechniques techniques = {});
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
// All of a world but its sun, its sky and its probes, which each game keeps in its own way.
assets::GfxWorld readWorldShapes(const Record& record, std::vector<assets::PrimaryLight> lights);
// The vertices and the models of a clip map.
void readClipModels(const Record& record, assets::ClipMap& map);
// Parts of a model.
std::vector<assets::Bone> readBones(const Record& record);
assets::ModelSurface readModelSurface(const Record& record, bool isDeformed, std::string material);

void write(const assets::Image& image, const Draft& draft);
void write(const assets::Material& material, const Draft& draft);
void write(const assets::Model& model, const Draft& draft);
void write(const assets::Animation& animation, const Draft& draft);
void write(const assets::Weapon& weapon, const Draft& draft);
void write(const assets::Font& font, const Draft& draft);
void write(const assets::RawFile& file, const Draft& draft);
void write(const assets::StringTable& table, const Draft& draft);

// These go both ways.
void exchange(const Exchange& io, assets::TechniqueSet& set);
void exchange(const Exchange& io, assets::LightDefinition& light);
void exchange(const Exchange& io, assets::PhysicsPreset& preset);
void exchange(const Exchange& io, assets::SoundAlias& alias);
void exchange(const Exchange& io, assets::SoundCurve& curve);
void exchange(const Exchange& io, assets::LoadedSound& sound);
void exchange(const Exchange& io, assets::Effect& effect);
void exchange(const Exchange& io, assets::ImpactTable& table);
void exchange(const Exchange& io, assets::Menu& menu);
void exchange(const Exchange& io, assets::MenuList& list);
void exchange(const Exchange& io, assets::LocalizedString& string);
// Parts of a model, once it has its bones, and of a clip map: its solid models and clutter.
void exchangePhysics(const Exchange& io, assets::Model& model);
void exchangePlacedModels(const Exchange& io, assets::ClipMap& map);

// Models and animations keep a rotation as x, y, z and w in 32767ths.
using PackedQuat = std::array<int16_t, 4>;
Quat unpackQuat(PackedQuat packed);
PackedQuat packQuat(Quat rotation);

// The fields `mins` and `maxs`, or Modern Warfare 2's centre and half of the size.
Bounds readBounds(const Record& record);

}  // namespace oiw::formats::zone::iw3
