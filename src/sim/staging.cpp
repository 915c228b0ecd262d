#include "sim/staging.h"

#include "base/text.h"

namespace oiw::sim {

assets::Fog Atmosphere::fogAt(StageMs timeMs) const {
    constexpr float thinnest = 1e-9F;
    const Vec2 reach = fogReach.at(timeMs);
    return {reach.x, reach.y > thinnest ? 1 / reach.y : 0, fogColour.at(timeMs)};
}

std::optional<float> Staging::settingFor(Slot slot, std::string_view name) const {
    for (const Note& note : notes) {
        if (note.kind == Note::Kind::Setting && note.audience == slot && note.name == nameId(name))
            return base::parseFloat(note.text.first());
    }
    return std::nullopt;
}

}  // namespace oiw::sim
