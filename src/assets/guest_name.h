#pragma once

#include <string>

namespace oiw::assets {

// What the library calls a model that was fetched alone from another zone. A map that lacks the model must go
// on lacking it, or its soldiers would change in the middle of a match.
inline std::string guestName(std::string_view model) {
    return std::string{"guest/"}.append(model);
}

}  // namespace oiw::assets
