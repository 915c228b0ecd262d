// Clip maps. Their trees are CoD4's, but each game keeps its brushes in its own way.
#include <map>

#include "base/text.h"
#include "formats/zone/iw3/brushes.h"
#include "formats/zone/iw3/convert.h"
#include "formats/zone/later/convert.h"

namespace oiw::formats::zone::later {
namespace {

// Black Ops' sides have a material's flags in the place of its number. Each set of flags becomes a material.
class FlaggedMaterials {
public:
    explicit FlaggedMaterials(std::vector<assets::MapMaterial>& materials) : materials_{materials} {}

    std::array<uint32_t, 6> ofBoxFaces(const Record& brush) {
        std::array<uint32_t, 6> faces{};
        for (uint32_t face = 0; face < faces.size(); ++face)
            faces[face] = withFlags(brush.get<uint32_t>("axialSurfaceFlags", face),
                                    brush.get<uint32_t>("axialContents", face));
        return faces;
    }

    uint32_t ofSide(const Record& side) {
        return withFlags(side.get<uint32_t>("surfaceFlags"), side.get<uint32_t>("contents"));
    }

private:
    uint32_t withFlags(uint32_t flags, uint32_t contents) {
        const auto [entry, isNew] =
            numbers_.try_emplace({flags, contents}, static_cast<uint32_t>(materials_.size()));
        if (isNew)
            materials_.push_back(
                {.surfaceFlags = ourSurfaceFlags(flags, Game::BlackOps), .contents = contents});
        return entry->second;
    }

    std::vector<assets::MapMaterial>& materials_;
    std::map<std::pair<uint32_t, uint32_t>, uint32_t> numbers_;
};

// Modern Warfare 2 has each brush's box and contents in arrays of their own. Its panes of glass get
// brushes of their own, which can break.
assets::Brush outlineOfBrush(const Record& map, const Record& brush, size_t index) {
    if (brush.has("contents")) return {iw3::readBounds(brush), brush.get<uint32_t>("contents")};
    const uint32_t contents = map.array("brushContents").part(index, 1).bulk<uint32_t>()[0];
    return {iw3::readBounds(map.array("brushBoxes")[index]), brush.get<bool>("pane") ? 0 : contents};
}

void readLaterBrushes(const Record& record, assets::ClipMap& map) {
    FlaggedMaterials flagged{map.materials};
    const iw3::NumberedMaterials numbered;
    for (const Record brush : record.array("brushes")) {
        const assets::Brush outline = outlineOfBrush(record, brush, map.brushes.size());
        brush.has("axialMaterials") ? iw3::addBrush(brush, outline, numbered, map)
                                    : iw3::addBrush(brush, outline, flagged, map);
    }
}

// A list may end in empty places, for the pieces that things break into.
void readLaterClutter(const Records& list, assets::ClipMap& map) {
    constexpr int destructible = 2;
    for (const Record thing : list) {
        assets::Clutter clutter{.model = thing.text("model"),
                                .brushModel = thing.get<size_t>("brushModel"),
                                .origin = thing.get<Vec3>("origin"),
                                .rotation = thing.get<Quat>("rotation"),
                                .isDestructible = thing.get<int>("type") == destructible,
                                .health = thing.get<int>("health"),
                                .contents = thing.get<uint32_t>("contents"),
                                .physicsPreset = thing.text("physicsPreset")};
        if (!clutter.model.empty() || clutter.brushModel != 0) map.clutter.push_back(std::move(clutter));
    }
}

// A hull is a box, cut further by pairs of parallel planes.
void addTriggerHull(const Record& hull, const Records& slabs, assets::ClipMap& map) {
    const auto material = static_cast<uint32_t>(map.materials.size() - 1);
    const std::array faces{material, material, material};
    map.brushes.push_back({.bounds = iw3::readBounds(hull),
                           .contents = hull.get<uint32_t>("contents"),
                           .boxMaterials = {faces, faces},
                           .firstSide = static_cast<uint32_t>(map.sides.size()),
                           .sideCount = 2 * hull.get<uint32_t>("slabCount")});
    for (const Record slab : slabs.part(hull.get<size_t>("firstSlab"), hull.get<size_t>("slabCount"))) {
        const auto direction = slab.get<Vec3>("direction");
        const auto middle = slab.get<float>("middle");
        const auto halfSize = slab.get<float>("halfSize");
        map.sides.push_back({direction, halfSize + middle, material});
        map.sides.push_back({-direction, halfSize - middle, material});
    }
}

}  // namespace

// Black Ops gives the surface type one more bit, and so the flags for mantling lie one higher.
uint32_t ourSurfaceFlags(uint32_t flags, Game game) {
    constexpr uint32_t mantling = assets::surface_flags::mantleOn | assets::surface_flags::mantleOver;
    if (game != Game::BlackOps) return flags;
    return (flags & (assets::surface_flags::mantleOn - 1)) | (flags >> 1 & mantling);
}

assets::ClipMap readClipMap(const Record& record, Game game) {
    assets::ClipMap map{.name = record.assetName()};
    for (const Record material : record.array("materials")) {
        map.materials.push_back(
            {game == Game::ModernWarfare2 ? material.text("name") : iw3::readClipMaterialName(material),
             ourSurfaceFlags(material.get<uint32_t>("surfaceFlags"), game),
             material.get<uint32_t>("contents")});
    }
    readLaterBrushes(record, map);
    iw3::readClipModels(record, map);
    for (const Record solid : record.array("staticModels")) {
        map.solidModels.push_back({solid.text("model"), solid.get<Vec3>("origin"),
                                   solid.get<Axes>("inverseScaledAxes"), iw3::readBounds(solid)});
    }
    const bool isNested = record.has("dynamics");
    readLaterClutter(isNested ? record.child("dynamics").array("models") : record.array("dynamicModels"),
                     map);
    readLaterClutter(isNested ? record.child("dynamics").array("brushes") : record.array("dynamicBrushes"),
                     map);
    return map;
}

void adoptTriggers(const Record& triggers, assets::ClipMap& map, assets::MapEntities& entities) {
    const size_t firstModel = map.models.size();
    const Records hulls = triggers.array("hulls");
    const Records slabs = triggers.array("slabs");
    map.materials.push_back({.name = "trigger"});
    for (const Record trigger : triggers.array("models")) {
        assets::ClipModel& model = map.models.emplace_back();
        for (const Record hull :
             hulls.part(trigger.get<size_t>("firstHull"), trigger.get<size_t>("hullCount"))) {
            model.brushes.push_back(static_cast<uint32_t>(map.brushes.size()));
            addTriggerHull(hull, slabs, map);
            model.bounds.add(map.brushes.back().bounds);
        }
    }
    const size_t count = map.models.size() - firstModel;
    for (assets::Entity& entity : entities.entities) {
        for (auto& [key, value] : entity.fields) {
            if (key != "model" || !value.starts_with('?')) continue;
            const auto number = base::parseInt(std::string_view{value}.substr(1));
            if (!number || *number < 0 || static_cast<size_t>(*number) >= count)
                base::fail("an entity names the trigger '{:.20}', and there are {}", value, count);
            value = fmt::format("*{}", firstModel + *number);
        }
    }
}

}  // namespace oiw::formats::zone::later
