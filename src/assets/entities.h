// A map's entities: spawn points, triggers, brush models and the rest, as keys and values.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/math.h"

namespace oiw::assets {

struct Entity {
    std::vector<std::pair<std::string, std::string>> fields;  // keys in lower case

    // Empty where the key is absent.
    std::string_view text(std::string_view key) const;
    std::optional<float> number(std::string_view key) const;
    std::optional<Vec3> vector(std::string_view key) const;

    bool is(std::string_view className) const;
    Vec3 origin() const { return vector("origin").value_or(Vec3{0}); }
    Angles angles() const;

    // N, where the entity's model is the brush model "*N".
    std::optional<size_t> brushModel() const;
};

struct MapEntities {
    std::string name;
    std::vector<Entity> entities;
};

// Throws if an entity lies outside the world or names a brush model that the map lacks.
void validate(const MapEntities& map, size_t brushModelCount);

}  // namespace oiw::assets
