// A map: its drawn world, and with that its clip map and entities.
#include <algorithm>

#include "base/text.h"
#include "formats/zone/iw3/convert.h"
#include "formats/zone/later/convert.h"

namespace oiw::formats::zone::later {
namespace {

Record mapPartOfKind(std::string_view kind, std::span<const Record> zoneAssets) {
    for (const Record& record : zoneAssets) {
        if (record.type().assetKind == kind) return record;
    }
    base::fail("the zone has no {}", kind);
}

// Modern Warfare 2's probes are plain colour, where CoD4's have a brightness in their alpha.
void evenOutProbe(assets::Pixels& cube) {
    constexpr uint8_t unscaled = 128;
    if (cube.format != assets::PixelFormat::Bgra8) return;
    for (base::Bytes& surface : cube.surfaces) {
        std::vector<uint8_t> bytes{surface.bytes().begin(), surface.bytes().end()};
        for (size_t alpha = 3; alpha < bytes.size(); alpha += 4) bytes[alpha] = unscaled;
        surface = base::Bytes{std::move(bytes)};
    }
}

assets::GfxWorld readModernWarfare2World(const Record& record, std::vector<assets::PrimaryLight> lights,
                                         std::vector<assets::Image>& images) {
    assets::GfxWorld world = iw3::readWorldShapes(record, std::move(lights));
    const auto sun =
        std::ranges::find(world.primaryLights, assets::LightType::Sun, &assets::PrimaryLight::type);
    if (sun != world.primaryLights.end()) world.sun = {sun->direction, sun->colour};
    if (const Records skies = record.array("skies"); !skies.empty()) world.skyImage = skies[0].text("image");

    const auto origins = record.array("probeOrigins").bulk<Vec3>();
    const Records pictures = record.array("probeImages");
    for (size_t index = 0; index < origins.size(); ++index)
        world.reflectionProbes.push_back({origins[index], pictures[index].text("image")});
    for (assets::Image& image : images) {
        if (image.pixels && image.name.starts_with("*reflection_probe")) evenOutProbe(*image.pixels);
    }
    return world;
}

// Black Ops has some surfaces at several levels of detail. The finest is drawn at any distance.
void dropCoarseSurfaces(const Record& record, assets::GfxWorld& world) {
    const Records sorted = record.array("sortedSurfaces");
    for (const Record chain : record.array("lodChains")) {
        const Records levels =
            record.array("lods").part(chain.get<size_t>("firstLod"), chain.get<size_t>("lodCount"));
        for (size_t index = 1; index < levels.size(); ++index) {
            const Record level = levels[index];
            const Records places =
                record.array("lodSurfaces")
                    .part(level.get<size_t>("firstSurface"), level.get<size_t>("surfaceCount"));
            for (const uint32_t place : places.bulk<uint32_t>()) {
                const size_t surface = sorted.part(place, 1).bulk<uint16_t>()[0];
                if (surface >= world.surfaces.size())
                    base::fail("there is no surface {}, only {}", surface, world.surfaces.size());
                world.surfaces[surface].triangleCount = 0;
            }
        }
    }
}

assets::GfxWorld readBlackOpsWorld(const Record& record, const Record& commonWorld,
                                   std::vector<assets::Image>& images) {
    assets::GfxWorld world = iw3::readWorldShapes(record, iw3::readPrimaryLights(commonWorld));
    world.skyImage = record.text("skyImage");
    dropCoarseSurfaces(record, world);
    adoptLinearLight(record, commonWorld, world, images);
    // Its probes hold light on a scale of their own, and are left out.
    for (assets::WorldSurface& surface : world.surfaces) surface.reflectionProbe = 0;
    for (assets::StaticModel& model : world.staticModels) model.reflectionProbe = 0;
    return world;
}

assets::GfxWorld readLaterWorld(const Record& record, const Record& commonWorld, Game game,
                                std::vector<assets::Image>& images) {
    if (game == Game::BlackOps) return readBlackOpsWorld(record, commonWorld, images);
    std::vector<assets::PrimaryLight> lights = iw3::readPrimaryLights(commonWorld);
    if (game == Game::ModernWarfare2) return readModernWarfare2World(record, std::move(lights), images);
    return iw3::readWorld(record, std::move(lights));
}

// The games have other words for some modes, and for what every mode keeps.
void adoptModeNames(assets::Entity& entity) {
    for (auto& [key, value] : entity.fields) {
        if (key != "script_gameobjectname") continue;
        std::string ours;
        bool isInAll = false;
        for (const std::string_view word : base::words(value)) {
            isInAll = isInAll || word == "[all_modes]" || word == "airdrop_pallet";
            ours.append(ours.empty() ? "" : " ").append(word == "tdm" ? "war" : word == "koth" ? "hq" : word);
        }
        value = isInAll ? "" : ours;
    }
}

// Our worlds have no place for these.
void noteInWorldspawn(const Record& world, Game game, assets::MapEntities& entities) {
    if (game == Game::ModernWarfare2 || entities.entities.empty()) return;
    auto& fields = entities.entities.front().fields;
    const auto note = [&](const std::string& key, std::string value) {
        std::erase_if(fields, [&](const auto& field) { return field.first == key; });
        fields.emplace_back(key, std::move(value));
    };
    note("skyboxmodel", world.text("skyModel"));
    if (game == Game::BlackOps)
        note("exposure", fmt::format("{}", world.child("sunSettings").get<float>("exposure")));
}

}  // namespace

void readMap(const Record& world, std::span<const Record> zoneAssets, Game game, assets::Bundle& bundle) {
    if (!bundle.gfxWorlds.empty()) base::fail("the zone has another world");
    assets::GfxWorld drawn =
        readLaterWorld(world, mapPartOfKind("comworld", zoneAssets), game, bundle.images);
    assets::ClipMap solid = readClipMap(mapPartOfKind("clipmap", zoneAssets), game);
    const Record listed = mapPartOfKind("mapents", zoneAssets);
    assets::MapEntities entities = iw3::readMapEntities(listed);
    if (drawn.brushModels.size() != solid.models.size())
        base::fail("it has {} brush models, and its clip map {}", drawn.brushModels.size(),
                   solid.models.size());
    for (assets::Entity& entity : entities.entities) adoptModeNames(entity);
    noteInWorldspawn(world, game, entities);
    if (listed.has("triggers")) {
        adoptTriggers(listed.child("triggers"), solid, entities);
        for (size_t model = drawn.brushModels.size(); model < solid.models.size(); ++model)
            drawn.brushModels.push_back({solid.models[model].bounds});
    }
    for (const Record& record : zoneAssets) {
        const std::string_view kind = record.type().assetKind;
        if (kind == "glasses" || kind == "fxworld") adoptGlass(record, drawn, solid, entities);
    }
    validate(drawn);
    validate(solid);
    bundle.gfxWorlds.push_back(std::move(drawn));
    bundle.clipMaps.push_back(std::move(solid));
    bundle.mapEntities.push_back(std::move(entities));
}

}  // namespace oiw::formats::zone::later
