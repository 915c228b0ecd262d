#include "assets/entities.h"

#include "assets/map_checks.h"
#include "base/text.h"

namespace oiw::assets {

std::string_view Entity::text(std::string_view key) const {
    for (const auto& [name, value] : fields) {
        if (name == key) return value;
    }
    return {};
}

std::optional<float> Entity::number(std::string_view key) const {
    return base::parseFloat(text(key));
}

std::optional<Vec3> Entity::vector(std::string_view key) const {
    const auto parts = base::words(text(key));
    if (parts.size() < 3) return std::nullopt;
    const auto x = base::parseFloat(parts[0]);
    const auto y = base::parseFloat(parts[1]);
    const auto z = base::parseFloat(parts[2]);
    if (!x || !y || !z) return std::nullopt;
    return Vec3{*x, *y, *z};
}

bool Entity::is(std::string_view className) const {
    return base::equalsIgnoringCase(text("classname"), className);
}

Angles Entity::angles() const {
    const Vec3 all = vector("angles").value_or(Vec3{0, number("angle").value_or(0), 0});
    return {all.x, all.y, all.z};
}

std::optional<size_t> Entity::brushModel() const {
    const std::string_view model = text("model");
    if (!model.starts_with('*')) return std::nullopt;
    const auto index = base::parseInt(model.substr(1));
    if (!index || *index < 0) return std::nullopt;
    return static_cast<size_t>(*index);
}

void validate(const MapEntities& map, size_t brushModelCount) {
    const MapChecks check{map.name};
    for (const Entity& entity : map.entities) {
        check.position("an entity", entity.origin());
        if (const auto model = entity.brushModel()) check.index("brush model", *model, brushModelCount);
    }
}

}  // namespace oiw::assets
