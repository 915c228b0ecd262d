#include <algorithm>

#include "base/log.h"
#include "base/text.h"
#include "collision/geometry.h"
#include "command.h"
#include "install/content.h"

namespace oiw::tool {
namespace {

constexpr float farthest = 1 << 20;

float numberArgument(const Arguments& arguments, const std::string& name, float lowest) {
    const float number = base::parseFloat(arguments.at(name)).value_or(2 * farthest);
    if (number < lowest || number > farthest)
        throw UsageError{fmt::format("{} takes a number from {} to {}, not '{}'", name, lowest, farthest,
                                     arguments.at(name))};
    return number;
}

std::string shown(Vec3 point) {
    return fmt::format("({:g} {:g} {:g})", point.x + 0, point.y + 0, point.z + 0);
}

std::string shown(const Bounds& box) {
    return fmt::format("{} to {}", shown(box.mins), shown(box.maxs));
}

std::string whatItStops(uint32_t contents) {
    const bool players = (contents & assets::contents::blocksPlayers) != 0;
    const bool bullets = (contents & assets::contents::blocksBullets) != 0;
    return fmt::format("contents {:#x}, stops {}", contents,
                       players && bullets ? "players and bullets"
                       : players          ? "players"
                       : bullets          ? "bullets"
                                          : "neither players nor bullets");
}

class SpotQuery {
public:
    SpotQuery(const assets::ClipMap& map, Vec3 spot, float radius)
        : map_{map}, spot_{spot}, box_{spot - radius, spot + radius} {}

    std::string describe(const assets::MapEntities& entities) {
        std::vector<collision::PlacedModel> solids;
        addModel({}, "");
        for (const assets::Entity& entity : entities.entities) {
            const collision::PlacedModel placed{entity.brushModel().value_or(0),
                                                {toAxes(entity.angles()), entity.origin()}};
            if (placed.model == 0) continue;
            addModel(placed, fmt::format(", part of {} *{}", entity.text("classname"), placed.model));
            if (entity.is("script_brushmodel")) solids.push_back(placed);
        }
        for (const assets::SolidModel& solid : map_.solidModels) {
            if (solid.bounds.overlaps(box_))
                addLine(fmt::format("static model {} at {}", solid.model, shown(solid.origin)));
        }
        for (const assets::Clutter& clutter : map_.clutter) {
            if (!box_.overlaps({clutter.origin, clutter.origin})) continue;
            addLine(
                fmt::format("{} {} at {}, physics '{}'", clutter.isDestructible ? "destructible" : "clutter",
                            clutter.brushModel != 0 ? fmt::format("*{}", clutter.brushModel) : clutter.model,
                            shown(clutter.origin), clutter.physicsPreset));
        }
        return describeFooting(collision::World::withBrushModels(map_, solids)) +
               fmt::format("Within {}:\n", shown(box_)) + (lines_.empty() ? "  nothing\n" : lines_);
    }

private:
    void addLine(const std::string& line) { lines_ += fmt::format("  {}\n", base::printable(line)); }

    void addModel(const collision::PlacedModel& placed, const std::string& owner) {
        const assets::ClipModel& model = map_.models.at(placed.model);
        for (const uint32_t number : model.brushes) {
            const assets::Brush& brush = map_.brushes[number];
            const auto [low, high] = brush.bounds;
            Bounds bounds;
            for (int corner = 0; corner < 8; ++corner)
                bounds.add(placed.placement.apply({(corner & 1) != 0 ? high.x : low.x,
                                                   (corner & 2) != 0 ? high.y : low.y,
                                                   (corner & 4) != 0 ? high.z : low.z}));
            if (bounds.overlaps(box_))
                addLine(fmt::format("brush {} {}, {}, {}{}", number, shown(bounds),
                                    map_.materials[brush.boxMaterials[1][2]].name,
                                    whatItStops(brush.contents), owner));
        }
        std::map<uint32_t, size_t> trianglesByMaterial;
        for (const auto& [vertices, material] : model.triangles) {
            Bounds bounds;
            for (const uint32_t vertex : vertices) bounds.add(placed.placement.apply(map_.vertices[vertex]));
            if (bounds.overlaps(box_)) ++trianglesByMaterial[material];
        }
        for (const auto& [material, count] : trianglesByMaterial)
            addLine(fmt::format("triangles: {} of {}, {}{}", count, map_.materials[material].name,
                                whatItStops(map_.materials[material].contents), owner));
    }

    std::string describeFooting(const collision::World& world) const {
        constexpr uint32_t mask = assets::contents::blocksPlayers;
        const Vec3 lifted = spot_ + Vec3{0, 0, collision::surfaceGap};
        const collision::Trace drop = world.traceHull(lifted, {spot_.x, spot_.y, -farthest}, {}, mask);
        if (drop.startSolid) return "A standing player does not fit here.\n";
        if (!drop.hit()) return "A standing player fits here, and has no ground below.\n";
        return fmt::format(
            "A standing player fits here, and comes to rest at z {:.1f} on {}.\n",
            drop.end.z - collision::surfaceGap + 0.001F,
            assets::surfaceTypeNames[static_cast<size_t>(assets::surfaceType(drop.surfaceFlags))]);
    }

    const assets::ClipMap& map_;
    Vec3 spot_;
    Bounds box_;
    std::string lines_;
};

int runSpot(const Arguments& arguments) {
    const Vec3 spot{numberArgument(arguments, "X", -farthest), numberArgument(arguments, "Y", -farthest),
                    numberArgument(arguments, "Z", -farthest)};
    const float radius = arguments.contains("--radius") ? numberArgument(arguments, "--radius", 0) : 32;
    base::setLogLevel(base::LogLevel::Warning);
    base::Jobs jobs;
    const install::Content content{{.map = arguments.at("MAP")}, jobs};
    print(SpotQuery{content.clipMap(), spot, radius}.describe(content.entities()));
    return exitDone;
}

}  // namespace

Command spotCommand() {
    return {"spot",
            "Say what collision and clutter a map has at a spot",
            {{"MAP", "A map's name or folder, or its .ff or .d3dbsp file"},
             {"X", "In inches, as `viewpos` prints them"},
             {"Y", ""},
             {"Z", "Of the feet"},
             {"--radius", "How far around to look (32)", Parameter::Kind::Optional}},
            runSpot};
}

}  // namespace oiw::tool
