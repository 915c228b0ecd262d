#include "sim/layout.h"

#include <algorithm>
#include <cmath>

#include "sim/level.h"

namespace oiw::sim {
namespace {

constexpr float widestSite = 65536;

class Surveyor {
public:
    Surveyor(Entities entities, const assets::ClipMap& map, Level& level)
        : entities_{entities}, map_{map}, level_{level}, parts_(entities.size()) {}

    std::vector<std::optional<uint8_t>> survey() {
        switch (level_.mode) {
        case Mode::Domination: addLabelled({"flag_primary", "flag_secondary"}); break;
        case Mode::SearchAndDestroy:
            addLabelled({"bombzone"});
            addBomb("sd_bomb");
            break;
        case Mode::Sabotage:
            for (const std::string_view name : {"sab_bomb_allies", "sab_bomb_axis"}) {
                if (const auto found = named({name}); !found.empty()) addSite(found[0], found[0]);
            }
            addBomb("sab_bomb");
            break;
        case Mode::Headquarters: addHeadquarters(); break;
        case Mode::TeamDeathmatch:
        case Mode::FreeForAll: break;
        }
        for (const assets::Entity* entity : entities_) addHazard(*entity);
        return std::move(parts_);
    }

private:
    std::vector<size_t> named(std::initializer_list<std::string_view> names) const {
        std::vector<size_t> found;
        for (size_t index = 0; index < entities_.size(); ++index) {
            const std::string_view name = entities_[index]->text("targetname");
            if (!name.empty() && std::ranges::count(names, name) != 0) found.push_back(index);
        }
        return found;
    }

    Vec3 groundBelow(Vec3 point) const {
        const auto down = level_.collision.traceRay(point + Vec3{0, 0, 24}, point - Vec3{0, 0, 128},
                                                    assets::contents::blocksPlayers);
        return down.hit() && !down.startSolid ? down.end : point;
    }

    // A trigger's brushes or cylinder. Nothing for another kind of entity.
    std::optional<Site> zoneOf(const assets::Entity& entity) {
        const size_t model = entity.brushModel().value_or(0);
        std::vector<collision::PlacedModel>& volumes = level_.volumes;
        if (model == 0 || model >= map_.models.size() || volumes.size() == Site::noVolume) {
            const auto radius = entity.number("radius");
            if (!radius) return std::nullopt;
            return Site{.origin = entity.origin(),
                        .radius = std::clamp(*radius, 1.0F, widestSite),
                        .height = std::clamp(entity.number("height").value_or(128), 1.0F, widestSite)};
        }
        const Bounds& box = level_.set.brushShapes[model - 1].extent();
        const Transform placement = placementOf(entity);
        volumes.push_back({model, placement});
        if (box.empty()) return std::nullopt;
        const Vec3 size = glm::min(box.size(), widestSite);
        const Vec3 foot = placement.apply({Vec2{box.centre()}, box.mins.z});
        return Site{.origin = glm::clamp(foot, -maxCoordinate, maxCoordinate),
                    .volume = static_cast<uint8_t>(volumes.size() - 1),
                    .radius = std::max(size.x, size.y) / 2,
                    .height = size.z};
    }

    // `marker` is the trigger itself, or the radio in it. What it targets belongs to the site.
    void addSite(size_t marker, std::optional<Site> site) {
        std::vector<Site>& sites = level_.layout.sites;
        if (!site || sites.size() == maxSites) return;
        const assets::Entity& entity = *entities_[marker];
        if (!entity.brushModel()) site->origin = entity.origin();
        site->origin = groundBelow(site->origin);
        site->yaw = wrapDegrees(std::fmod(entity.angles().yaw, 360.0F));
        parts_[marker] = static_cast<uint8_t>(sites.size());
        for (const size_t part : named({entity.text("target")})) parts_[part] = parts_[marker];
        sites.push_back(*site);
    }
    void addSite(size_t marker, size_t trigger) { addSite(marker, zoneOf(*entities_[trigger])); }

    void addLabelled(std::initializer_list<std::string_view> names) {
        std::vector<size_t> triggers = named(names);
        std::ranges::stable_sort(triggers, {},
                                 [&](size_t index) { return entities_[index]->text("script_label"); });
        for (const size_t trigger : triggers) addSite(trigger, trigger);
    }

    void addBomb(std::string_view name) {
        for (const size_t index : named({name})) {
            level_.layout.bomb = groundBelow(entities_[index]->origin());
            parts_[index] = Prop::bomb;
        }
    }

    void addHeadquarters() {
        std::vector<Site> zones;
        for (const size_t trigger : named({"radiotrigger"})) {
            if (const auto zone = zoneOf(*entities_[trigger])) zones.push_back(*zone);
        }
        for (const size_t radio : named({"hq_hardpoint"})) {
            const auto zone = std::ranges::find_if(zones, [&](const Site& site) {
                return isInside(site, entities_[radio]->origin(), {1, 2}, level_);
            });
            if (zone != zones.end()) addSite(radio, *zone);
        }
    }

    void addHazard(const assets::Entity& entity) {
        constexpr int startsOff = 1;
        const bool mined = entity.text("targetname") == "minefield";
        const auto flags =
            static_cast<int>(std::clamp(entity.number("spawnflags").value_or(0), 0.0F, 65535.0F));
        if (!mined && (!entity.is("trigger_hurt") || (flags & startsOff) != 0)) return;
        if (const auto zone = zoneOf(entity)) level_.hazards.push_back({*zone, mined});
    }

    Entities entities_;
    const assets::ClipMap& map_;
    Level& level_;
    std::vector<std::optional<uint8_t>> parts_;
};

}  // namespace

Transform placementOf(const assets::Entity& entity) {
    const Angles angles = entity.angles();
    return {toAxes({std::fmod(angles.pitch, 360.0F), std::fmod(angles.yaw, 360.0F),
                    std::fmod(angles.roll, 360.0F)}),
            entity.origin()};
}

std::vector<std::optional<uint8_t>> findObjectives(Entities entities, const assets::ClipMap& map,
                                                   Level& level) {
    return Surveyor{entities, map, level}.survey();
}

FlightPaths findFlightPaths(Entities entities) {
    constexpr float inchesInMph = 17.6F;
    constexpr size_t mostNodes = 1023;
    FlightPaths paths;
    std::vector<const assets::Entity*> nodes;
    const auto nodeNamed = [&](std::string_view name) {
        const auto isIt = [&](const assets::Entity* entity) { return entity->text("targetname") == name; };
        if (const auto known = std::ranges::find_if(nodes, isIt); known != nodes.end())
            return static_cast<size_t>(known - nodes.begin());
        const auto found = std::ranges::find_if(entities, isIt);
        if (name.empty() || found == entities.end() || nodes.size() == mostNodes) return noNode;
        nodes.push_back(*found);
        return nodes.size() - 1;
    };
    for (const assets::Entity* entity : entities) {
        const std::string_view name = entity->text("targetname");
        std::vector<size_t>* chains = name == "heli_start"         ? &paths.approaches
                                      : name == "heli_loop_start"  ? &paths.loops
                                      : name == "heli_crash_start" ? &paths.crashes
                                                                   : nullptr;
        const size_t first = chains != nullptr ? nodeNamed(entity->text("target")) : noNode;
        if (first != noNode) chains->push_back(first);
        if (name == "heli_leave" && nodes.size() < mostNodes) {
            paths.exits.push_back(nodes.size());
            nodes.push_back(entity);
        }
    }
    // Each node may add the next.
    while (paths.nodes.size() < nodes.size()) {
        const assets::Entity& node = *nodes[paths.nodes.size()];
        paths.nodes.push_back(
            {node.origin(),
             std::clamp(node.number("script_airspeed").value_or(0), 0.0F, 200.0F) * inchesInMph,
             toMs(std::clamp(node.number("script_delay").value_or(0), 0.0F, 30.0F)),
             nodeNamed(node.text("target"))});
    }
    return paths;
}

bool hasObjectives(const Layout& layout, Mode mode) {
    switch (mode) {
    case Mode::Domination: return layout.sites.size() >= 2;
    case Mode::Headquarters: return !layout.sites.empty();
    case Mode::SearchAndDestroy: return !layout.sites.empty() && layout.bomb;
    case Mode::Sabotage: return layout.sites.size() == 2 && layout.bomb;
    case Mode::TeamDeathmatch:
    case Mode::FreeForAll: break;
    }
    return true;
}

bool isInside(const Site& site, Vec3 feet, collision::Hull hull, const Level& level) {
    if (site.volume < level.volumes.size()) {
        const auto& [model, placement] = level.volumes[site.volume];
        return collision::Piece{level.set.brushShapes[model - 1], placement, noEntity}.touches(feet, hull);
    }
    const Vec3 offset = feet - site.origin;
    return glm::length(Vec2{offset}) <= site.radius + hull.radius && offset.z <= site.height &&
           offset.z >= -hull.height;
}

}  // namespace oiw::sim
