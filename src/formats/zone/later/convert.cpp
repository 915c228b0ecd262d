#include "formats/zone/later/convert.h"

#include <algorithm>

#include "base/byte_reader.h"
#include "base/text.h"
#include "formats/raw_file.h"
#include "formats/zone/iw3/convert.h"

namespace oiw::formats::zone::later {
namespace {

template <typename Asset>
void keep(std::vector<Asset>& list, Asset asset) {
    if constexpr (requires { validate(asset); }) validate(asset);
    list.push_back(std::move(asset));
}

template <typename Asset>
Asset readAsCod4(const Record& record) {
    Asset asset{.name = record.assetName()};
    iw3::exchange(Exchange{record}, asset);
    return asset;
}

iw3::LitTechniques litTechniquesOf(Game game) {
    if (game == Game::WorldAtWar) return {8, 10};
    return {game == Game::BlackOps ? 10U : 9U, 11};
}

// The detail that takes a gun's camouflage, by the hashes of "colorDetailMap" and "colorDetailScale".
void readColourDetail(const Record& record, assets::Material& material) {
    constexpr uint32_t mapHash = 0xBDBA9390;
    constexpr uint32_t scaleHash = 0x18872054;
    for (const Record texture : record.array("textures")) {
        if (texture.get<uint32_t>("nameHash") == mapHash)
            material.detailMap = {std::string{texture.text("image")}};
    }
    for (const Record constant : record.array("constants")) {
        if (constant.get<uint32_t>("nameHash") == scaleHash)
            material.detailScale = Vec2{constant.get<Vec4>("value")};
    }
}

assets::Material readLaterMaterial(const Record& record, Game game) {
    constexpr uint32_t colourSemantic = 2;
    constexpr uint32_t normalSemantic = 5;
    assets::Material material = iw3::readMaterial(record, litTechniquesOf(game));
    if (game == Game::BlackOps) readColourDetail(record, material);
    for (const Record texture : record.array("textures")) {
        const auto semantic = texture.get<uint32_t>("semantic");
        // Where no texture has CoD4's name for the colour, the first that is one serves.
        if (semantic == colourSemantic && material.colourMap.image.empty())
            material.colourMap.image = texture.text("image");
        // Modern Warfare 2's fine bumps go by the name of CoD4's fine colours.
        if (semantic == normalSemantic && texture.text("image") == material.detailMap.image)
            material.detailMap = {};
    }
    return material;
}

assets::PhysicsPreset readPhysicsPreset(const Record& record) {
    return {.name = record.assetName(),
            .mass = record.get<float>("mass"),
            .bounce = record.get<float>("bounce"),
            .friction = record.get<float>("friction"),
            .bulletForceScale = record.get<float>("bulletForceScale"),
            .explosiveForceScale = record.get<float>("explosiveForceScale")};
}

base::Bytes inflateContent(const Record& record, const base::Bytes& packed, size_t size) {
    record.spend(std::min(size, maxPackedRawFileSize));
    return rawFileContent(packed, size, true);
}

// Black Ops keeps a script as its size, the size of a zlib stream, and that stream. The script ends in a
// zero.
base::Bytes unpackScript(const Record& record, const base::Bytes& stored) {
    base::ByteReader reader{stored.bytes(), "its compressed text"};
    const auto [size, packedSize] = reader.read<std::array<uint32_t, 2>>();
    const size_t start = reader.position();
    reader.take(packedSize);
    const base::Bytes text = inflateContent(record, stored.slice(start, packedSize), size);
    return base::asText(text.bytes()).ends_with('\0') ? text.slice(0, size - 1) : text;
}

assets::RawFile readRawFile(const Record& record, Game game) {
    if (game == Game::ModernWarfare2 && record.get<int>("packedSize") > 0) {
        const base::Bytes packed = record.array("packed").bulk<uint8_t>();
        const auto size = record.get<size_t>("size");
        // IW4x's linker has marked its zones with plain text whose two sizes are swapped.
        return {record.assetName(), size == 0 ? packed : inflateContent(record, packed, size)};
    }
    assets::RawFile file = iw3::readRawFile(record);
    const std::string name = base::toLower(file.name);
    if (game == Game::BlackOps && !file.content.empty() && (name.ends_with(".gsc") || name.ends_with(".csc")))
        file.content = unpackScript(record, file.content);
    return file;
}

}  // namespace

void readAsset(const Record& record, Game game, assets::Bundle& bundle) {
    const std::string_view kind = record.type().assetKind;
    if (kind == "image") keep(bundle.images, iw3::readImage(record));
    if (kind == "material") keep(bundle.materials, readLaterMaterial(record, game));
    if (kind == "xmodel") keep(bundle.models, readModel(record, game));
    if (kind == "xanim") keep(bundle.animations, iw3::readAnimation(record));
    if (kind == "weapon") keep(bundle.weapons, readWeapon(record, game));
    if (kind == "font") keep(bundle.fonts, iw3::readFont(record));
    if (kind == "rawfile") keep(bundle.rawFiles, readRawFile(record, game));
    if (kind == "stringtable") keep(bundle.stringTables, iw3::readStringTable(record));
    if (kind == "localize") bundle.localizedStrings.push_back({record.assetName(), record.text("value")});
    if (kind == "sound") readSoundAlias(record, game, bundle);
    if (kind == "soundcurve") keep(bundle.soundCurves, readAsCod4<assets::SoundCurve>(record));
    if (kind == "fx") keep(bundle.effects, readEffect(record, game));
    if (kind == "loadedsound") keep(bundle.loadedSounds, readLoadedSound(record));
    if (kind == "soundbank") readSoundBank(record, bundle);
    if (game != Game::WorldAtWar) return;
    if (kind == "snddriverglobals") readSoundSettings(record, bundle);
    if (kind == "menu") keep(bundle.menus, readMenu(record));
    if (kind == "menulist") keep(bundle.menuLists, readAsCod4<assets::MenuList>(record));
}

void readSceneryAsset(const Record& record, std::span<const Record> zoneAssets, Game game,
                      assets::Bundle& bundle) {
    constexpr std::array<std::string_view, 10> kinds{
        "image", "material",   "xmodel",      "rawfile",   "fx",
        "sound", "soundcurve", "loadedsound", "soundbank", "snddriverglobals"};
    const std::string_view kind = record.type().assetKind;
    if (std::ranges::count(kinds, kind) != 0) readAsset(record, game, bundle);
    if (kind == "physpreset") keep(bundle.physicsPresets, readPhysicsPreset(record));
    if (kind == "gfxworld") readMap(record, zoneAssets, game, bundle);
}

}  // namespace oiw::formats::zone::later
