// Models: bones, what bullets hit, and surfaces. Vertices are packed as in CoD4.
#include "formats/zone/iw3/model.h"

#include "formats/zone/iw3/convert.h"
#include "formats/zone/later/convert.h"

namespace oiw::formats::zone::later {
namespace {

bool isDeformed(const Record& surface) {
    constexpr uint32_t deformedFlag = 0x80;
    return surface.has("deformed") ? surface.get<bool>("deformed")
                                   : (surface.get<uint32_t>("flags") & deformedFlag) != 0;
}

void readHitBoxes(const Record& record, std::vector<assets::Bone>& bones) {
    const Records boxes = record.array("boneBounds");
    for (size_t bone = 0; bone < boxes.size(); ++bone) {
        if (boxes[bone].get<float>("radiusSquared") != 0) bones[bone].hitBox = iw3::readBounds(boxes[bone]);
    }
    // Modern Warfare 2 adds the riot shield, which becomes no location.
    const auto locations = record.array("hitLocations").bulk<uint8_t>();
    for (size_t bone = 0; bone < locations.size(); ++bone)
        bones[bone].hitLocation = locations[bone] < assets::hitLocationCount ? locations[bone] : 0;
}

void readHitSurfaces(const Record& record, Game game, assets::Model& model) {
    for (const Record surface : record.array("collisionSurfaces")) {
        if (surface.get<int>("bone") < 0) continue;
        model.hitSurfaces.push_back(
            {.bone = surface.get<int>("bone"),
             .bounds = iw3::readBounds(surface),
             .contents = surface.get<uint32_t>("contents"),
             .surfaceFlags = ourSurfaceFlags(surface.get<uint32_t>("surfaceFlags"), game),
             .triangles = surface.array("triangles").bulk<assets::HitTriangle>()});
    }
}

// In Modern Warfare 2 they are an asset of their own, and none if another zone holds that.
Records surfacesOfLevel(const Record& model, const Record& level) {
    if (level.has("mesh")) return level.child("mesh").array("surfaces", level.get<size_t>("surfaceCount"));
    return model.array("surfaces").part(level.get<size_t>("firstSurface"), level.get<size_t>("surfaceCount"));
}

}  // namespace

assets::Model readModel(const Record& record, Game game) {
    assets::Model model{.name = record.assetName(),
                        .bones = iw3::readBones(record),
                        .bounds = iw3::readBounds(record),
                        .radius = record.get<float>("radius"),
                        .contents = record.get<uint32_t>("contents"),
                        .physicsPreset = record.text("physicsPreset")};
    readHitBoxes(record, model.bones);
    readHitSurfaces(record, game, model);
    const Records materials = record.array("materials");
    for (const Record level : record.array("lods").part(0, record.get<size_t>("lodCount"))) {
        const auto distance = level.get<float>("distance");
        assets::ModelLod& out = model.lods.emplace_back();
        out.distance = distance == 0 ? iw3::anyDistance : distance;
        auto material = level.get<size_t>("firstSurface");
        for (const Record surface : surfacesOfLevel(record, level)) {
            out.surfaces.push_back(
                iw3::readModelSurface(surface, isDeformed(surface), materials[material++].text("material")));
        }
    }
    return model;
}

}  // namespace oiw::formats::zone::later
