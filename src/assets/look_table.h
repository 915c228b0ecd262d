// A look is a string table that names one soldier's models, where his game's scripts decided them. Its first
// row has the body, its second the first-person arms, which may be empty, and each further one a model that
// is worn.
#pragma once

#include <string>

namespace oiw::assets {

// `wearer` is a character's reference.
inline std::string lookName(std::string_view wearer) {
    return std::string{"look/"}.append(wearer);
}

// What a team wears on the map. `team` is 0 for the allies, and `bodyType` goes with the gun.
inline std::string uniformName(size_t team, size_t bodyType) {
    return lookName("team" + std::to_string(team) + "/" + std::to_string(bodyType));
}

}  // namespace oiw::assets
