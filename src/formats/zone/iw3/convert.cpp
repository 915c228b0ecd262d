#include "formats/zone/iw3/convert.h"

#include <cmath>

#include "base/text.h"
#include "formats/zone/iw3/map.h"

namespace oiw::formats::zone::iw3 {
namespace {

// Images and text have nothing to check beyond what reading them does.
template <typename Asset>
void validateIfPossible(const Asset& asset) {
    if constexpr (requires { validate(asset); }) validate(asset);
}

template <typename Asset>
void keep(std::vector<Asset>& list, Asset asset) {
    validateIfPossible(asset);
    list.push_back(std::move(asset));
}

template <typename Asset>
void keepExchanged(std::vector<Asset>& list, const Record& record) {
    Asset asset{.name = record.assetName()};
    exchange(Exchange{record}, asset);
    keep(list, std::move(asset));
}

std::vector<assets::PrimaryLight> lightsOfWorld(std::string_view name, std::span<const Record> zoneAssets) {
    for (const Record& record : zoneAssets) {
        if (record.type().assetKind == "comworld" && base::equalsIgnoringCase(record.assetName(), name)) {
            return readPrimaryLights(record);
        }
    }
    base::fail("the zone has no comworld of that name");
}

// The errors of validate() name their asset already.
[[noreturn]] void failInAsset(std::string_view kind, std::string_view name, const base::Error& error) {
    if (std::string_view{error.what()}.find(fmt::format("'{}'", name)) != std::string_view::npos) throw error;
    base::fail("{} '{}': {}", kind, name, error.what());
}

template <typename Asset>
void writeAll(const std::vector<Asset>& list, std::string_view typeName, ZoneDraft& zone) {
    for (const Asset& asset : list) {
        try {
            validateIfPossible(asset);
            const Draft draft = zone.addAsset(typeName, asset.name);
            if constexpr (requires { write(asset, draft); }) {
                write(asset, draft);
            } else {
                Asset copy = asset;
                exchange(Exchange{draft}, copy);
            }
        } catch (const base::Error& error) {
            failInAsset(typeName, asset.name, error);
        }
    }
}

}  // namespace

void readAsset(const Record& record, std::span<const Record> zoneAssets, assets::Bundle& bundle) {
    const std::string_view kind = record.type().assetKind;
    if (kind == "image") keep(bundle.images, readImage(record));
    if (kind == "material") keep(bundle.materials, readMaterial(record));
    if (kind == "xmodel") keep(bundle.models, readModel(record));
    if (kind == "xanim") keep(bundle.animations, readAnimation(record));
    if (kind == "weapon") keep(bundle.weapons, readWeapon(record));
    if (kind == "font") keep(bundle.fonts, readFont(record));
    if (kind == "rawfile") keep(bundle.rawFiles, readRawFile(record));
    if (kind == "stringtable") keep(bundle.stringTables, readStringTable(record));
    if (kind == "mapents") keep(bundle.mapEntities, readMapEntities(record));
    if (kind == "clipmap") keep(bundle.clipMaps, readClipMap(record));
    if (kind == "gfxworld")
        keep(bundle.gfxWorlds, readWorld(record, lightsOfWorld(record.assetName(), zoneAssets)));
    if (kind == "techniqueset") keepExchanged(bundle.techniqueSets, record);
    if (kind == "lightdef") keepExchanged(bundle.lightDefinitions, record);
    if (kind == "physpreset") keepExchanged(bundle.physicsPresets, record);
    if (kind == "sound") keepExchanged(bundle.sounds, record);
    if (kind == "soundcurve") keepExchanged(bundle.soundCurves, record);
    if (kind == "loadedsound") keepExchanged(bundle.loadedSounds, record);
    if (kind == "fx") keepExchanged(bundle.effects, record);
    if (kind == "impactfx") keepExchanged(bundle.impactTables, record);
    if (kind == "menu") keepExchanged(bundle.menus, record);
    if (kind == "menulist") keepExchanged(bundle.menuLists, record);
    if (kind == "localize") keepExchanged(bundle.localizedStrings, record);
}

void writeBundle(const assets::Bundle& bundle, ZoneDraft& zone) {
    writeAll(bundle.images, "Image", zone);
    writeAll(bundle.techniqueSets, "TechniqueSet", zone);
    writeAll(bundle.lightDefinitions, "LightDefinition", zone);
    writeAll(bundle.physicsPresets, "PhysicsPreset", zone);
    writeAll(bundle.materials, "Material", zone);
    writeAll(bundle.models, "Model", zone);
    writeAll(bundle.animations, "Animation", zone);
    writeAll(bundle.soundCurves, "SoundCurve", zone);
    writeAll(bundle.loadedSounds, "LoadedSound", zone);
    writeAll(bundle.sounds, "Sound", zone);
    writeAll(bundle.effects, "Effect", zone);
    writeAll(bundle.impactTables, "ImpactTable", zone);
    writeAll(bundle.weapons, "Weapon", zone);
    writeAll(bundle.fonts, "Font", zone);
    writeAll(bundle.menus, "Menu", zone);
    writeAll(bundle.menuLists, "MenuList", zone);
    writeAll(bundle.localizedStrings, "Localized", zone);
    writeAll(bundle.rawFiles, "RawFile", zone);
    writeAll(bundle.stringTables, "StringTable", zone);
    writeMap(bundle, zone);
}

Quat unpackQuat(PackedQuat packed) {
    const Vec4 scaled{packed[0], packed[1], packed[2], packed[3]};
    const float length = glm::length(scaled);
    if (length == 0) return {};
    const Vec4 unit = scaled / length;
    return {unit.x, unit.y, unit.z, unit.w};
}

PackedQuat packQuat(Quat rotation) {
    const auto pack = [](float value) {
        return static_cast<int16_t>(std::lround(glm::clamp(value, -1.0F, 1.0F) * 32767));
    };
    return {pack(rotation.x), pack(rotation.y), pack(rotation.z), pack(rotation.w)};
}

Bounds readBounds(const Record& record) {
    if (record.has("mins")) return {record.get<Vec3>("mins"), record.get<Vec3>("maxs")};
    const Record box = record.has("box") ? record.child("box") : record;
    const auto centre = box.get<Vec3>("centre");
    const auto halfSize = box.get<Vec3>("halfSize");
    return {centre - halfSize, centre + halfSize};
}

}  // namespace oiw::formats::zone::iw3
